"""The answers about a game's whole sequence."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Period:
    """A proved period: from heap `preperiod` on, value(n + period) = value(n) + saltus.

    Attributes:
        preperiod: The first heap from which the values repeat.
        period: The least period.
        saltus: How much the values rise in each period.
        checked_to: The last heap that the proof needed.
    """

    preperiod: int
    period: int
    saltus: int
    checked_to: int


@dataclass(frozen=True)
class Quotient:
    """A verified misère quotient. Its elements are words in its generators, such as "ab^2".

    Attributes:
        order: How many elements it has.
        generators: Each generator's name, with the heap that it stands for.
        relations: The pairs of words that are equal.
        losing: The elements that the player to move loses.
        elements: Each single heap's element, from heap 0 to the end of the first period,
            or to `checked_to`.
        period: The period of `elements`. With one, the quotient holds for heaps of any size;
            with None, only up to `checked_to`.
        checked_to: The last heap that was verified.
    """

    order: int
    generators: dict[str, int]
    relations: list[tuple[str, str]]
    losing: list[str]
    elements: list[str]
    period: Period | None
    checked_to: int
