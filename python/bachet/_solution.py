"""The answer about one position."""

from __future__ import annotations

import html
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Callable

from ._native import Undecided
from ._types import Outcome, Size

# A notebook shows the plain fields if an explanation needs more than these.
_DISPLAY_SECONDS = 10
_MOST_HEAPS_DISPLAYED = 1000


class _Brief(reprlib.Repr):
    """Shortens long lists and very long numbers."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = 10
        self.maxstring = self.maxother = 1000

    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write a number of thousands of digits.
        return str(x) if x.bit_length() <= 1000 else f"<an integer of {x.bit_length()} bits>"


@dataclass(repr=False, eq=False)
class Move:
    """A winning move.

    Attributes:
        heap: The index of the heap in `position`, from 0. None if the move has no one heap.
        take: How many objects it takes, or in a race adds. None if that has no meaning.
        piece: The smaller piece, if the move splits its heap.
        label: The move's name, in a game of your own.
    """

    heap: int | None
    take: int | None
    piece: int | None
    label: str | None
    _to: Iterable[int]

    @property
    def to(self) -> list[int]:
        """The heaps after the move. An emptied heap stays as 0."""
        return list(self._to)

    def _fields(self) -> dict[str, object]:
        names = ("heap", "take", "piece", "label", "to")
        return {name: getattr(self, name) for name in names}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._fields() == other._fields()

    def __repr__(self) -> str:
        known = {name: value for name, value in self._fields().items() if value is not None}
        return _record("Move", known)


@dataclass(repr=False)
class Solution:
    """Who wins a position, and how. A notebook shows it as its explanation.

    Attributes:
        position: The size of every heap.
        outcome: "win", "loss" or "draw", for the player to move.
        nim_value: Given in normal play when the heaps are independent games; otherwise None.
        winning_moves: The winning moves, by heap and then by take.
        all_moves_listed: False if `max_moves` or a limit cut the list short.
    """

    position: list[int]
    outcome: Outcome
    nim_value: int | None
    winning_moves: list[Move]
    all_moves_listed: bool
    _explain: Callable[[list[int], float | None, Size], str] = field(compare=False)

    def explain(self, *, time_limit: float | None = 60, memory_limit: Size = None) -> str:
        """Return the working, and what to do, as `bachet solve --explain` prints it."""
        return self._explain(self.position, time_limit, memory_limit)

    def __repr__(self) -> str:
        names = ("position", "outcome", "nim_value", "winning_moves", "all_moves_listed")
        return _record("Solution", {name: getattr(self, name) for name in names})

    def _repr_html_(self) -> str | None:
        if len(self.position) > _MOST_HEAPS_DISPLAYED:
            return None
        try:
            text = self.explain(time_limit=_DISPLAY_SECONDS)
        except Undecided:
            return None
        return f'<pre style="white-space: pre-wrap">{html.escape(text)}</pre>'


def _record(name: str, fields: dict[str, object]) -> str:
    shown = ", ".join(f"{key}={_Brief().repr(value)}" for key, value in fields.items())
    return f"{name}({shown})"
