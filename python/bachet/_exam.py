"""Exam tasks, from their statements."""

from __future__ import annotations

from dataclasses import dataclass

from . import _native
from ._types import Language, Size


@dataclass(frozen=True)
class Question:
    """One question of an exam task.

    Attributes:
        label: Its number in the exam, or else its place in the task.
        meaning: What it was taken to ask, in words. None if it was not understood.
        answer: The numbers to write. None if there is an `error`.
        error: Why it has no answer: it was not understood, or does not fit the game.
    """

    label: str
    meaning: str | None
    answer: list[int] | None
    error: str | None


@dataclass(frozen=True)
class Task:
    """An exam task that was understood. `scan(task.game, task.heaps)` lists its starts.

    Attributes:
        game: The rules, in the rule language.
        heaps: Each heap's size or range. It is empty if each question has its own.
        questions: The questions, with their answers.
    """

    game: str
    heaps: list[str]
    questions: list[Question]


def exam(
    statement: str,
    *,
    time_limit: float | None = 60,
    memory_limit: Size = None,
    lang: Language = None,
) -> Task:
    """Answer an exam task from its statement, as it was pasted, in Russian or English.

    A statement whose rules are not understood raises ValueError, which quotes the sentence.
    """
    game, heaps, questions = _native.exam(statement, lang, _native.Limits(time_limit, memory_limit))
    return Task(game, heaps, [Question(**fields) for fields in questions])
