"""What the board shows of one move, and the same in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from qubic.engine.coach.review_verdicts import Standing, Verdict
from qubic.engine.notation.moves import move_name
from qubic.engine.rules.position import Position
from qubic.engine.solve.proof import Value
from qubic.game.text import common, review
from qubic.game.view import Mark
from qubic.game.view.scene import numbered_ghosts

_LEAST_LEAD = 0.2
"""An estimate that leans less is called even."""


@dataclass(frozen=True)
class Lesson:
    position: Position
    text: str
    marks: tuple[Mark, ...] = ()
    lines: tuple[tuple[int, ...], ...] = ()


def opening(game: Position, standing: Standing) -> Lesson:
    return Lesson(game.rewind(0), review.opening(game, standing.value))


def lesson(game: Position, standings: Sequence[Standing], verdict: Verdict, better: bool) -> Lesson:
    """The board after the move, with its refutation; or, for `better`, the move to play instead."""
    number, side = verdict.number, verdict.side
    before, after = standings[number - 1], standings[number]
    position = game.rewind(number)
    ringed = bool(verdict.better) and not better
    text = review.verdict_words(verdict, position.winner is not None, ringed)
    if not verdict.better:
        if verdict.before is Value.UNKNOWN and verdict.after is Value.LOSS:
            return _sequence(position, after.line, text)
        if after.value is Value.UNKNOWN and after.estimate is not None:
            lean = after.estimate.lean
            leader = None if abs(lean) < _LEAST_LEAD else side.other if lean > 0 else side
            text = common.sentences(text, review.estimate(leader))
        return Lesson(position, text)
    ring = Mark(before.line[0], side, "ring")
    if better:
        line = before.line if before.value is Value.WIN else before.line[:1]
        return _sequence(game.rewind(number - 1), line, text, ring)
    line = after.line if after.value is Value.WIN else ()
    return _sequence(position, line, text, ring)


def _sequence(start: Position, line: tuple[int, ...], text: str, *rings: Mark) -> Lesson:
    """`line` as numbered ghosts, with the row that it completes."""
    marks, end = [*rings, *numbered_ghosts(start.to_move, line)], start
    for cell in line:
        end = end.play(cell)
    if line:
        names = [move_name(start.board, cell) for cell in line]
        text = common.sentences(text, review.sequence(start.to_move, names, end.winner))
    return Lesson(start, text, tuple(marks), end.winning_lines)
