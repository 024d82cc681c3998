"""The answers about one position."""

from __future__ import annotations

import html
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from . import _native
from ._native import Limits, Undecided
from ._record import Record
from ._types import Outcome, Size

if TYPE_CHECKING:
    from ._game import Game

# A notebook shows the plain fields if an explanation needs more than these.
_DISPLAY_SECONDS = 10
_MOST_HEAPS_DISPLAYED = 1000


class Move(Record):
    """A move.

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
    _fields = ("heap", "take", "piece", "label", "to")

    def __init__(self, fields: _native._MoveFields) -> None:
        self.heap, self.take, self.piece, self.label, self._to = fields

    @cached_property
    def to(self) -> list[int]:
        """The heaps after the move. An emptied heap stays as 0."""
        return list(self._to)


class Solution(Record):
    """Who wins a position, and how. A notebook shows it as its explanation.

    Attributes:
        outcome: "win", "loss" or "draw", for the player to move.
        nim_value: Given in normal play when the heaps are independent games; otherwise None.
        winning_moves: The winning moves, by heap and then by take.
        all_moves_listed: False if `max_moves` or a limit cut the list short.
        class_: In a game of your own, the exam's class, such as "W2". None for a draw, and
            where theory answers without a search.
        best_move: In a game of your own, the fastest win, the slowest loss or a move that keeps
            the draw. Where `class_` is not known, a winning move or None.
    """

    outcome: Outcome
    nim_value: int | None
    winning_moves: list[Move]
    all_moves_listed: bool
    class_: str | None
    best_move: Move | None
    _fields = ("position", "outcome", "nim_value", "class_", "winning_moves", "all_moves_listed")

    def __init__(self, game: Game, max_moves: int, fields: _native._SolutionFields) -> None:
        self._game = game
        self._max_moves = max_moves
        self._heaps, self.outcome, self.nim_value, self.class_, self.all_moves_listed = fields[:5]
        winning_moves, best_move = fields[5:]
        self.winning_moves = [Move(move) for move in winning_moves]
        self.best_move = Move(best_move) if best_move else None

    @cached_property
    def position(self) -> list[int]:
        """The size of every heap."""
        return list(self._heaps)

    def explain(self, *, time_limit: float | None = 60, memory_limit: Size = None) -> str:
        """Return the working, and what to do, as `bachet solve --explain` prints it."""
        limits = Limits(time_limit, memory_limit)
        return _native.explain(self._game._native, self._heaps, self._max_moves, limits)

    def _repr_html_(self) -> str | None:
        if len(self.position) > _MOST_HEAPS_DISPLAYED:
            return None
        try:
            text = self.explain(time_limit=_DISPLAY_SECONDS)
        except Undecided:
            return None
        return f'<pre style="white-space: pre-wrap">{html.escape(text)}</pre>'


class Start(Record):
    """One start of a scan.

    `outcome` and `class_` may need a deeper search than the scan did. So each is found when it
    is first read, within the scan's limits, and may raise Undecided.
    """

    _fields = ("position",)

    def __init__(self, game: Game, limits: tuple[float | None, Size], heaps: list[int]) -> None:
        self._game = game
        self._limits = limits
        self._heaps = tuple(heaps)

    @cached_property
    def position(self) -> list[int]:
        """The size of every heap."""
        return list(self._heaps)

    @cached_property
    def outcome(self) -> Outcome:
        """For the player to move, "win", "loss" or "draw"."""
        return _native.outcome(self._game._native, self._heaps, Limits(*self._limits))

    @cached_property
    def class_(self) -> str | None:
        """The exam's class, such as "W2". None for a draw, or if a named game is too large."""
        return _native.class_name(self._game._native, self._heaps, Limits(*self._limits))
