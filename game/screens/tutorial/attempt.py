"""A pupil's work on one exercise, and what the board shows of it."""

from typing import NamedTuple

from qubic.engine.coach.exercise import Exercise, Fault, Goal, Refusal
from qubic.engine.coach.tutor import Tutor, strongest
from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import threat_lines
from qubic.game.view import Mark
from qubic.game.view.scene import numbered_ghosts


class Drawing(NamedTuple):
    marks: tuple[Mark, ...] = ()
    lines: tuple[Line, ...] = ()


class Attempt:
    def __init__(self, exercise: Exercise) -> None:
        self.position = exercise.start
        self.drawing = Drawing()
        self.unaided = True
        """Whether no move was wrong, and no answer was shown."""
        self._exercise = exercise
        self._tutor = Tutor(exercise.goal, exercise.start)

    @property
    def done(self) -> bool:
        return self._exercise.is_done(self.position)

    def play(self, cell: int) -> Refusal | None:
        """Make the move if it is right. Raises `IllegalMoveError`."""
        outcome = self._tutor.answer(self.position, cell)
        if isinstance(outcome, Refusal):
            self.unaided = False
            return outcome
        self.position = outcome
        self.drawing = self._progress(cell)
        return None

    def show(self) -> int:
        """Mark the answer, and give a right move."""
        position, self.unaided = self.position, False
        moves = self._tutor.solution(position)
        if self._exercise.goal is Goal.STRONGEST:
            self.drawing = self._strong_cells()
        else:
            marks = numbered_ghosts(Side.X, moves) if moves[1:] else _rings(Side.X, moves)
            self.drawing = Drawing(marks, _finished_at(position, moves[0]) or self.drawing.lines)
        return moves[0]

    def refutation(self, refusal: Refusal) -> Drawing:
        """The wrong move and what would follow, with the line that O would finish."""
        if not refusal.replies:
            return Drawing()
        marks = numbered_ghosts(Side.X, (refusal.cell, *refusal.replies))
        if refusal.fault is not Fault.ALLOWS_WIN:
            return Drawing(marks)
        return Drawing(marks, tuple(threat_lines(self.position, refusal.replies[0], Side.O)))

    def _progress(self, cell: int) -> Drawing:
        """What the move at `cell` was for: the line that it blocked, or the threats that wait."""
        position, goal = self.position, self._exercise.goal
        if goal is Goal.STRONGEST:
            return self._strong_cells()
        if goal not in (Goal.DEFEND, Goal.THIRD_LEVEL, Goal.ENDGAME) or position.is_over:
            return Drawing()
        side = Side.O if goal is Goal.DEFEND else Side.X
        threats = position.threats(side)
        lines = (line for each in (cell, *threats) for line in threat_lines(position, each, side))
        return Drawing(_rings(side, tuple(threats)), tuple(lines))

    def _strong_cells(self) -> Drawing:
        return Drawing(_rings(Side.X, tuple(strongest(self._exercise.start))))


def _rings(side: Side, cells: tuple[int, ...]) -> tuple[Mark, ...]:
    return tuple(Mark(cell, side, "ring") for cell in cells)


def _finished_at(position: Position, cell: int) -> tuple[Line, ...]:
    return tuple(line for side in Side for line in threat_lines(position, cell, side))
