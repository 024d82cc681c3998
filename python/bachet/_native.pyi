# The compiled module, whose source is crates/bachet-py.

from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex, TypeVar, final

from ._types import HeapRange, Language, Mover, Outcome, Rules, Size

_Array = TypeVar("_Array")
_Number = SupportsIndex | None
_MoveFields = tuple[int | None, int | None, int | None, str | None, Iterable[int]]
_SolutionFields = tuple[
    Iterable[int], Outcome, int | None, str | None, bool, list[_MoveFields], _MoveFields | None
]

__all__ = [
    "VERSION",
    "Circle",
    "Game",
    "Limits",
    "Undecided",
    "Wanted",
    "class_name",
    "exam",
    "explain",
    "outcome",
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

@final
class Limits:
    def __new__(cls, time_limit: float | None, memory_limit: Size) -> Limits: ...

@final
class Wanted:
    def __new__(
        cls, game: Game, where: str | None, condition: str | None, first: _Number, last: _Number
    ) -> Wanted: ...
    @property
    def notes(self) -> list[str]: ...

@final
class Circle:
    def __new__(
        cls,
        n: SupportsIndex,
        k: SupportsIndex | str,
        start: _Number,
        zero_based: bool,
        lang: Language,
    ) -> Circle: ...
    def seat(self, turn: _Number, limits: Limits) -> int: ...
    def order(
        self, first: _Number, last: _Number, receiver: Callable[[list[int]], None], limits: Limits
    ) -> None: ...

def outcome(game: Game, heaps: Iterable[int], limits: Limits) -> Outcome: ...
def class_name(game: Game, heaps: Iterable[int], limits: Limits) -> str | None: ...
def solve(
    game: Game, heaps: Iterable[SupportsIndex], max_moves: int, limits: Limits
) -> _SolutionFields: ...
def explain(game: Game, heaps: Iterable[SupportsIndex], max_moves: int, limits: Limits) -> str: ...
def values(
    game: Game,
    start: SupportsIndex,
    to: SupportsIndex,
    new_array: Callable[[int], _Array],
    limits: Limits,
) -> _Array: ...
def plot(game: Game, start: int, bytes: bytes, width: int) -> str | None: ...
def period(
    game: Game, to: _Number, outcomes: bool, limits: Limits
) -> tuple[int, int, int, int] | None: ...
def quotient(game: Game, to: _Number, limits: Limits) -> dict[str, Any]: ...
def scan(
    game: Game,
    heaps: Iterable[HeapRange],
    wanted: Wanted,
    receiver: Callable[[list[list[int]]], None],
    limits: Limits,
) -> None: ...
def exam(
    statement: str, lang: Language, limits: Limits
) -> tuple[str, list[str], list[dict[str, Any]]]: ...
def run(words: list[str]) -> int: ...
