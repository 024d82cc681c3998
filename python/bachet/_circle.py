"""Counting-out."""

from __future__ import annotations

from typing import SupportsIndex

from ._native import Circle, Limits
from ._types import Language, Size


def josephus(
    n: SupportsIndex,
    k: SupportsIndex | str,
    *,
    turn: SupportsIndex | None = None,
    start: SupportsIndex | None = None,
    zero_based: bool = False,
    time_limit: float | None = 60,
    memory_limit: Size = None,
    lang: Language = None,
) -> int:
    """Find the seat of the survivor, when `n` people stand in a circle and every `k`-th leaves.

    >>> josephus(41, 3)
    31

    Args:
        k: The count. A string gives counts that change, such as "2,1" or "primes".
        turn: Find who leaves at this turn, from 1, in place of the survivor.
        start: The seat that says "one". None is the first.
        zero_based: Whether the seats are numbered from 0, and not from 1.
    """
    circle = Circle(n, k, start, zero_based, lang)
    return circle.seat(turn, Limits(time_limit, memory_limit))


def leaving_order(
    n: SupportsIndex,
    k: SupportsIndex | str,
    *,
    first: SupportsIndex | None = None,
    last: SupportsIndex | None = None,
    start: SupportsIndex | None = None,
    zero_based: bool = False,
    time_limit: float | None = 60,
    memory_limit: Size = None,
    lang: Language = None,
) -> list[int]:
    """List the seats in the order in which they leave. The survivor is the last.

    >>> leaving_order(7, 3)
    [3, 6, 2, 7, 5, 1, 4]

    Args:
        first: List only so many of the first to leave.
        last: List only so many of the last.

    The other arguments are those of `josephus`.
    """
    circle = Circle(n, k, start, zero_based, lang)
    seats: list[int] = []
    circle.order(first, last, seats.extend, Limits(time_limit, memory_limit))
    return seats
