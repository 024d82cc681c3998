"""A game, and the questions that it answers."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from functools import partial
from typing import Any, Optional, SupportsIndex, overload

from . import _native
from ._answers import Period, Quotient, Start
from ._solution import Move, Solution
from ._types import HeapRanges, Heaps, Language, Mover, Rules, Size
from ._values import Values

# misere, limit, mover, lang and threads.
_Options = tuple[bool, Optional[SupportsIndex], Mover, Language, Optional[int]]


def _each_heap(heaps: object) -> Iterable[Any]:
    """One item for each heap. A string, bytes or a dict can be iterated, but not as heaps."""
    if isinstance(heaps, Iterable) and not isinstance(heaps, (str, bytes, bytearray, dict)):
        return heaps
    return [heaps]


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
        self._options: _Options = (bool(misere), limit, mover, lang, threads)
        self._native = _native.Game(game, *self._options, self._keeps_tables)

    def __repr__(self) -> str:
        names = ("misere", "limit", "mover")
        given = [
            f", {name}={value!r}"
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
        position, outcome, nim_value, moves, all_listed = _native.solve(
            self._native, _each_heap(heaps), max_moves, (time_limit, memory_limit)
        )
        winning_moves = [Move(*fields) for fields in moves]
        explain = partial(self._explain, max_moves)
        return Solution(position, outcome, nim_value, winning_moves, all_listed, explain)

    def values(
        self,
        to: SupportsIndex,
        *,
        start: SupportsIndex = 0,
        time_limit: float | None = None,
        memory_limit: Size = None,
    ) -> Values:
        """Compute the nim-values of single heaps. See `bachet.values`."""
        values = _native.values(self._native, start, to, Values._empty, (time_limit, memory_limit))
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
        fields = _native.period(self._native, to, bool(outcomes), (time_limit, memory_limit))
        return Period(*fields) if fields else None

    def quotient(
        self,
        *,
        to: SupportsIndex | None = None,
        time_limit: float | None = 60,
        memory_limit: Size = None,
    ) -> Quotient:
        """Find the misère quotient. See `bachet.quotient`. Only a misère game keeps this work."""
        fields = _native.quotient(self._native, to, (time_limit, memory_limit))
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
        ranges = [heaps] if isinstance(heaps, range) else _each_heap(heaps)
        starts: list[Start] = []

        def receive(batch: list[Any]) -> None:
            starts.extend(Start(*fields) for fields in batch)

        wanted = (where, condition, first, last)
        _native.scan(self._native, ranges, wanted, receive, (time_limit, memory_limit))
        return starts

    def _explain(
        self, max_moves: int, heaps: list[int], time_limit: float | None, memory_limit: Size
    ) -> str:
        return _native.explain(self._native, heaps, max_moves, (time_limit, memory_limit))

    def _plot(self, start: int, items: bytes, width: int) -> str | None:
        return _native.plot(self._native, start, items, width)
