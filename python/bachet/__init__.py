"""Exact answers for take-away games and for counting-out.

    >>> import bachet
    >>> bachet.solve("nim", [3, 4, 5]).winning_moves[0].to
    [1, 4, 5]
    >>> bachet.josephus(10**18, 3)
    774011304974515843

A game is written as on the command line: "nim", "take:1,3,4", "0.77", "+1, *2 | s >= 29",
or the path of a .game file. Every question also takes these keywords:

    time_limit    seconds; None or 0 is no limit
    memory_limit  bytes, or a size such as "500MB"; None is 4 GiB
    lang          "en" or "ru", for explanations and messages; None is the locale's

Past a limit, a question raises Undecided. Bad input raises ValueError.
"""

from ._circle import josephus, leaving_order
from ._exam import Question, Task, exam
from ._game import Game
from ._native import VERSION as _VERSION
from ._native import Undecided
from ._periods import Period, Quotient
from ._questions import period, quotient, scan, solve, values
from ._solution import Move, Solution, Start
from ._values import Values

__version__ = _VERSION

__all__ = [
    "Game",
    "Move",
    "Period",
    "Question",
    "Quotient",
    "Solution",
    "Start",
    "Task",
    "Undecided",
    "Values",
    "exam",
    "josephus",
    "leaving_order",
    "period",
    "quotient",
    "scan",
    "solve",
    "values",
]
