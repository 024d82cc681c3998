"""A game, and the questions that it answers."""

from __future__ import annotations

import operator
import warnings
from collections.abc import Iterable, Mapping, Set
from typing import Any, Optional, SupportsIndex, overload

from . import _native
from ._native import Limits
from ._periods import Period, Quotient
from ._record import brief
from ._solution import Solution, Start
from ._types import HeapRanges, Heaps, Language, Mover, Rules, Size
from ._values import Values

# misere, limit, mover, lang and threads.
_Options = tuple[bool, Optional[SupportsIndex], Mover, Language, Optional[int]]
# where, condition, first and last.
_Keywords = tuple[Optional[str], Optional[str], Optional[int], Optional[int]]


def _each_heap(heaps: object) -> Iterable[Any]:
    """One item for each heap. Text, a set or a mapping can be iterated, but not as heaps."""
    if isinstance(heaps, (list, tuple)):
        return heaps
    if isinstance(heaps, (str, bytes, bytearray, memoryview, Set, Mapping)):
        return [heaps]
    return heaps if isinstance(heaps, Iterable) else [heaps]


class Game:
    """A game that keeps its tables between questions.

    A question that was stopped goes on from where it was when it is asked again. Threads may
    share a game: a question that comes while another runs starts with empty tables.

    Args:
        game: The game's notation, or the path of a .game file.
        misere: Whether the player who moves last loses.
        limit: In Fibonacci Nim, the most that the first move may take.
        mover: "left" or "right", where the players have different moves.
        lang: "en" or "ru", for explanations and messages. None is the locale's.
        threads: The most threads to use. None is one for each core.
    """

    _keeps_tables = True

    def __init__(
        self,
        game: Rules,
        *,
        misere: bool = False,
        limit: SupportsIndex | None = None,
        mover: Mover = None,
        lang: Language = None,
        threads: int | None = None,
    ) -> None:
        self._options: _Options = (misere, limit, mover, lang, threads)
        self._native = _native.Game(game, *self._options, self._keeps_tables)

    def __repr__(self) -> str:
        names = ("misere", "limit", "mover")
        given = [
            f", {name}={brief(value)}"
            for name, value in zip(names, self._options)
            if value is not None and value is not False
        ]
        return f"Game({self._native.notation!r}{''.join(given)})"

    # A game goes to another process as its rules, without its tables.
    def __getstate__(self) -> tuple[str, _Options]:
        return self._native.notation, self._options

    def __setstate__(self, state: tuple[str, _Options]) -> None:
        notation, self._options = state
        self._native = _native.Game(notation, *self._options, self._keeps_tables)

    def solve(
        self,
        heaps: Heaps,
        *,
        max_moves: int = 100,
        time_limit: float | None = 60,
        memory_limit: Size = None,
    ) -> Solution:
        """Say who wins a position, and list its winning moves. See `bachet.solve`."""
        limits = Limits(time_limit, memory_limit)
        fields = _native.solve(self._native, _each_heap(heaps), max_moves, limits)
        return Solution(self, max_moves, fields)

    def values(
        self,
        to: SupportsIndex,
        *,
        start: SupportsIndex = 0,
        time_limit: float | None = None,
        memory_limit: Size = None,
    ) -> Values:
        """Compute the nim-values of single heaps. See `bachet.values`."""
        values = _native.values(
            self._native, start, to, Values._empty, Limits(time_limit, memory_limit)
        )
        values.start = operator.index(start)
        values._plot = self._plot
        return values

    @overload
    def period(
        self,
        *,
        to: None = ...,
        outcomes: bool = ...,
        time_limit: float | None = ...,
        memory_limit: Size = ...,
    ) -> Period: ...

    @overload
    def period(
        self,
        *,
        to: SupportsIndex,
        outcomes: bool = ...,
        time_limit: float | None = ...,
        memory_limit: Size = ...,
    ) -> Period | None: ...

    def period(
        self,
        *,
        to: SupportsIndex | None = None,
        outcomes: bool = False,
        time_limit: float | None = 60,
        memory_limit: Size = None,
    ) -> Period | None:
        """Prove the period of the nim-values. See `bachet.period`."""
        fields = _native.period(self._native, to, outcomes, Limits(time_limit, memory_limit))
        return Period(*fields) if fields else None

    def quotient(
        self,
        *,
        to: SupportsIndex | None = None,
        time_limit: float | None = 60,
        memory_limit: Size = None,
    ) -> Quotient:
        """Find the misère quotient. See `bachet.quotient`. Only a misère game keeps this work."""
        fields = _native.quotient(self._native, to, Limits(time_limit, memory_limit))
        fields["generators"] = dict(fields["generators"])
        if fields["period"]:
            fields["period"] = Period(*fields["period"])
        return Quotient(**fields)

    def scan(
        self,
        heaps: HeapRanges,
        *,
        where: str | None = None,
        condition: str | None = None,
        first: int | None = None,
        last: int | None = None,
        time_limit: float | None = 60,
        memory_limit: Size = None,
    ) -> list[Start]:
        """List the starts of a kind, in ascending order. See `bachet.scan`."""
        return self._scan(heaps, (where, condition, first, last), (time_limit, memory_limit))

    def _scan(
        self, heaps: HeapRanges, keywords: _Keywords, limits: tuple[float | None, Size]
    ) -> list[Start]:
        wanted = _native.Wanted(self._native, *keywords)
        for note in wanted.notes:
            warnings.warn(note, stacklevel=3)
        starts: list[Start] = []

        def receive(batch: list[list[int]]) -> None:
            starts.extend(Start(self, limits, sizes) for sizes in batch)

        ranges = [heaps] if isinstance(heaps, range) else _each_heap(heaps)
        _native.scan(self._native, ranges, wanted, receive, Limits(*limits))
        return starts

    def _plot(self, start: int, items: bytes, width: int) -> str | None:
        return _native.plot(self._native, start, items, width)
