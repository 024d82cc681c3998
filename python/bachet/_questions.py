"""One question about a game, with no `Game` to make."""

from __future__ import annotations

from typing import SupportsIndex, overload

from ._game import Game
from ._periods import Period, Quotient
from ._solution import Solution, Start
from ._types import HeapRanges, Heaps, Language, Mover, Rules, Size
from ._values import Values


class _SingleUseGame(Game):
    """An answer refers to its game, and must not keep the game's tables alive."""

    _keeps_tables = False


def solve(
    game: Rules,
    heaps: Heaps,
    *,
    misere: bool = False,
    limit: SupportsIndex | None = None,
    mover: Mover = None,
    max_moves: int = 100,
    time_limit: float | None = 60,
    memory_limit: Size = None,
    lang: Language = None,
) -> Solution:
    """Say who wins a position, and list its winning moves.

    >>> solve("take:1..3", [13, 6], misere=True).winning_moves
    [Move(heap=0, take=3, to=[10, 6]), Move(heap=1, take=2, to=[13, 4])]

    Args:
        heaps: The size of each heap, or of the only one. In a race, the total so far.
        misere: Whether the player who moves last loses.
        limit: In Fibonacci Nim, the most that may be taken now.
        mover: "left" or "right", where the players have different moves.
        max_moves: The most winning moves to list.
    """
    rules = _SingleUseGame(game, misere=misere, limit=limit, mover=mover, lang=lang)
    return rules.solve(heaps, max_moves=max_moves, time_limit=time_limit, memory_limit=memory_limit)


def values(
    game: Rules,
    to: SupportsIndex,
    *,
    start: SupportsIndex = 0,
    misere: bool = False,
    time_limit: float | None = None,
    memory_limit: Size = None,
    lang: Language = None,
) -> Values:
    """Compute the nim-values of the single heaps from `start` to `to`, both included.

    >>> list(values("kayles", to=8))
    [0, 1, 2, 3, 1, 4, 3, 2, 1]

    The array counts against the memory limit, and each value must be below 2**64.
    """
    rules = _SingleUseGame(game, misere=misere, lang=lang)
    return rules.values(to, start=start, time_limit=time_limit, memory_limit=memory_limit)


@overload
def period(
    game: Rules,
    *,
    to: None = ...,
    outcomes: bool = ...,
    misere: bool = ...,
    time_limit: float | None = ...,
    memory_limit: Size = ...,
    lang: Language = ...,
) -> Period: ...


@overload
def period(
    game: Rules,
    *,
    to: SupportsIndex,
    outcomes: bool = ...,
    misere: bool = ...,
    time_limit: float | None = ...,
    memory_limit: Size = ...,
    lang: Language = ...,
) -> Period | None: ...


def period(
    game: Rules,
    *,
    to: SupportsIndex | None = None,
    outcomes: bool = False,
    misere: bool = False,
    time_limit: float | None = 60,
    memory_limit: Size = None,
    lang: Language = None,
) -> Period | None:
    """Prove the period of a game's nim-values.

    >>> period("kayles").period
    12

    Args:
        to: The last heap to look at. If the heaps up to it prove no period, the answer is None.
        outcomes: Whether the period is that of wins and losses.
    """
    rules = _SingleUseGame(game, misere=misere, lang=lang)
    return rules.period(to=to, outcomes=outcomes, time_limit=time_limit, memory_limit=memory_limit)


def quotient(
    game: Rules,
    *,
    to: SupportsIndex | None = None,
    time_limit: float | None = 60,
    memory_limit: Size = None,
    lang: Language = None,
) -> Quotient:
    """Find a game's misère quotient.

    >>> quotient("kayles").order
    40

    Args:
        to: The last heap to look at. The quotient may then hold only for the heaps up to it.
    """
    rules = _SingleUseGame(game, misere=True, lang=lang)
    return rules.quotient(to=to, time_limit=time_limit, memory_limit=memory_limit)


def scan(
    game: Rules,
    heaps: HeapRanges,
    *,
    where: str | None = None,
    condition: str | None = None,
    first: int | None = None,
    last: int | None = None,
    misere: bool = False,
    time_limit: float | None = 60,
    memory_limit: Size = None,
    lang: Language = None,
) -> list[Start]:
    """List the starts of a kind, in ascending order.

    >>> [start.position for start in scan("+1, *2 | s >= 227", [17, range(1, 210)], where="W2")]
    [[17, 96], [17, 104]]

    Args:
        heaps: Each heap's size or range. A range is Python's, or a string as on the command
            line: "1..209" includes 209, and "20.." has no end. A list or an array has one item
            for each heap, so [1, 2, 3] is one start and range(1, 4) is three.
        where: "win", "loss", "draw", "blunder", "over" or a class such as "W2". They combine
            by "and", "or", "not" and brackets.
        condition: What a start must also meet, over the sum s and the heaps a to d.
        first: How many of the least starts to keep.
        last: How many of the greatest starts to keep.
    """
    # The starts keep the tables, from which their outcomes and classes come.
    rules = Game(game, misere=misere, lang=lang)
    return rules._scan(heaps, (where, condition, first, last), (time_limit, memory_limit))
