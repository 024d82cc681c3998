"""The types of arguments that several questions take."""

from collections.abc import Iterable
from os import PathLike
from typing import Literal, Optional, SupportsIndex, Union

Outcome = Literal["win", "loss", "draw"]
Language = Optional[Literal["en", "ru"]]
Mover = Optional[Literal["left", "right"]]
Rules = Union[str, PathLike[str]]
Size = Union[int, float, str, None]
Heaps = Union[SupportsIndex, Iterable[SupportsIndex]]
HeapRange = Union[SupportsIndex, range, str]
HeapRanges = Union[HeapRange, Iterable[HeapRange]]
