# The compiled module, whose source is crates/bachet-py.

from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex, TypeVar, final

from ._types import HeapRange, Language, Mover, Outcome, Rules, Size

_Array = TypeVar("_Array")
_Number = SupportsIndex | None
_Limits = tuple[float | None, Size]
_Circle = tuple[SupportsIndex, SupportsIndex | str, _Number, bool, Language]
_Move = tuple[int | None, int | None, int | None, str | None, Iterable[int]]

__all__ = [
    "VERSION",
    "Game",
    "Undecided",
    "exam",
    "explain",
    "josephus",
    "leaving_order",
    "period",
    "plot",
    "quotient",
    "run",
    "scan",
    "solve",
    "values",
]

VERSION: str

class Undecided(Exception): ...

@final
class Game:
    def __new__(
        cls,
        game: Rules,
        misere: bool,
        limit: _Number,
        mover: Mover,
        lang: Language,
        threads: int | None,
        keeps_tables: bool,
    ) -> Game: ...
    @property
    def notation(self) -> str: ...

def solve(
    game: Game, heaps: Iterable[SupportsIndex], max_moves: int, limits: _Limits
) -> tuple[list[int], Outcome, int | None, list[_Move], bool]: ...
def explain(game: Game, heaps: Iterable[SupportsIndex], max_moves: int, limits: _Limits) -> str: ...
def values(
    game: Game,
    start: SupportsIndex,
    to: SupportsIndex,
    new_array: Callable[[int], _Array],
    limits: _Limits,
) -> _Array: ...
def plot(game: Game, start: int, bytes: bytes, width: int) -> str | None: ...
def period(
    game: Game, to: _Number, outcomes: bool, limits: _Limits
) -> tuple[int, int, int, int] | None: ...
def quotient(game: Game, to: _Number, limits: _Limits) -> dict[str, Any]: ...
def scan(
    game: Game,
    heaps: Iterable[HeapRange],
    wanted: tuple[str | None, str | None, _Number, _Number],
    receiver: Callable[[list[Any]], None],
    limits: _Limits,
) -> None: ...
def josephus(circle: _Circle, turn: _Number, limits: _Limits) -> int: ...
def leaving_order(
    circle: _Circle,
    first: _Number,
    last: _Number,
    receiver: Callable[[list[int]], None],
    limits: _Limits,
) -> None: ...
def exam(
    statement: str, lang: Language, limits: _Limits
) -> tuple[str, list[str], list[dict[str, Any]]]: ...
def run(words: list[str]) -> int: ...
