"""The verdict on an answer to a puzzle, or its solution; and the puzzle in a game's lesson."""

from dataclasses import dataclass

from qubic.engine.budget import Limits, OutOfBudget
from qubic.engine.coach.mistake import Mistake
from qubic.engine.coach.puzzle_task import DEFEND, WIN, Exercise, Point
from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position, Side
from qubic.engine.service.call import Call, Job
from qubic.engine.service.jobs.lessons import FindMistakes

_MOST_NODES = 400_000
"""Far more than the collection needs. It bounds the work on an id that was made up."""
_NODES_A_GAME = 20_000
"""A lesson that takes more to check is passed over."""


@dataclass(frozen=True)
class Judged:
    correct: bool
    line: tuple[int, ...]
    """The longest defence to a right move, the refutation of a wrong one, or a whole solution.

    A refutation is left out if it would give the answer away.
    """
    point: Point | None = None
    """Only with a whole solution, or with the move that completes one."""
    loses_in: int = 0
    """After a wrong move, the number of the opponent's moves that win, if it is refuted so."""


@dataclass(frozen=True)
class JudgePuzzle(Job[None, Judged]):
    exercise: Exercise
    played: tuple[int, ...] = ()
    """The right moves so far, each with its reply."""
    move: int | None = None
    """None asks for the rest of the solution."""

    def serve(self, call: Call[None]) -> Judged:
        from qubic.engine.coach.puzzle_judge import Judge, moves_to_lose

        exercise, position, kind = self.exercise, self.exercise.start, self.exercise.kind
        judge = Judge(call.tables.oracle(position.board), call.budget(Limits(nodes=_MOST_NODES)))
        for cell in self.played:
            position = position.play(cell)
        left = exercise.length - (len(self.played) // 2 if kind == WIN else 0)
        try:
            if self.move is None:
                correct, line = True, judge.solution(position, kind, left, exercise.favourite)
                ending = line
            else:
                after = position.play(self.move)
                correct, line = judge.verdict(after, kind, left)
                if line and not correct:
                    shown = judge.discreet(after, kind, left, line)
                    return Judged(False, tuple(shown), None, moves_to_lose(after, shown or line))
                ending = [self.move] if correct and not line else []
            whole = [*self.played, *ending]
            has_point = ending and (kind == DEFEND or (kind == WIN and whole[1:]))
            return Judged(correct, tuple(line), judge.point(exercise, whole) if has_point else None)
        except OutOfBudget:
            raise QubicError(Problem.PUZZLE_TOO_HARD) from None


@dataclass(frozen=True)
class PuzzleFromGame(Job[None, tuple[Mistake, Exercise] | None]):
    """The lesson of the first of `sides` that has one to practise."""

    game: Position
    sides: tuple[Side, ...]

    def serve(self, call: Call[None]) -> tuple[Mistake, Exercise] | None:
        from qubic.engine.coach.puzzle_from_game import exercise_from
        from qubic.engine.coach.puzzle_judge import Judge

        mistakes = FindMistakes(self.game).serve(call)
        budget = call.budget(Limits(nodes=_NODES_A_GAME))
        judge = Judge(call.tables.oracle(self.game.board), budget)
        with budget.part():
            for side in self.sides:
                if found := exercise_from(self.game, mistakes, side, judge):
                    return found
        return None
