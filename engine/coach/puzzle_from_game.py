"""Turns the lesson of a game into an exercise."""

from collections.abc import Iterable
from contextlib import suppress

from qubic.engine.coach.mistake import Kind, Mistake, most_teachable
from qubic.engine.coach.puzzle_judge import Judge
from qubic.engine.coach.puzzle_task import GUARD, PARRY, WIN, Exercise
from qubic.engine.errors import QubicError
from qubic.engine.rules.position import Position, Side


def exercise_from(
    game: Position, mistakes: Iterable[Mistake], side: Side, judge: Judge
) -> tuple[Mistake, Exercise] | None:
    """For the most teachable mistake that makes a fair one: its move fails, and another works."""
    left = [mistake for mistake in mistakes if mistake.kind is not Kind.QUIET]
    while mistake := most_teachable(left, side):
        left.remove(mistake)
        start, (kind, length) = game.rewind(mistake.ply - 1), _task(mistake)
        with suppress(QubicError):
            judge.solution(start, kind, length, mistake.better)
            if not judge.verdict(game.rewind(mistake.ply), kind, length)[0]:
                return mistake, Exercise(start, kind, length, mistake.better)
    return None


def _task(mistake: Mistake) -> tuple[str, int]:
    if mistake.kind is Kind.MISSED_WIN:
        return WIN, 1
    length = (len(mistake.punishment) + 1) // 2
    return GUARD if length <= 2 else PARRY, length
