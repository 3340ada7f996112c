"""The verdict on an answer to a puzzle, or its solution."""

from dataclasses import dataclass

from qubic.engine.budget import Limits, OutOfBudget
from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position
from qubic.engine.service.call import Call, Job

_MOST_NODES = 400_000
"""Far more than the collection needs. It bounds the work on an id that was made up."""


@dataclass(frozen=True)
class Judged:
    correct: bool
    line: tuple[int, ...]
    """The longest defence to a right move, the refutation of a wrong one, or a whole solution."""


@dataclass(frozen=True)
class JudgePuzzle(Job[None, Judged]):
    position: Position
    kind: str
    length: int
    """The solver's moves that are left."""
    move: int | None = None
    """None asks for the solution."""

    def serve(self, call: Call[None]) -> Judged:
        from qubic.engine.coach.puzzle_judge import Judge

        judge = Judge(
            call.tables.oracle(self.position.board), call.budget(Limits(nodes=_MOST_NODES))
        )
        try:
            if self.move is None:
                return Judged(True, tuple(judge.solution(self.position, self.kind, self.length)))
            correct, line = judge.verdict(self.position.play(self.move), self.kind, self.length)
        except OutOfBudget:
            raise QubicError(Problem.PUZZLE_TOO_HARD) from None
        return Judged(correct, tuple(line))
