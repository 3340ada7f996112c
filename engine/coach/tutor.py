"""Judges the answers to an exercise, and plays O. Its searches are small enough for the page."""

from itertools import count
from random import Random

from qubic.engine.budget import NO_LIMITS, Budget
from qubic.engine.coach.exercise import THIRD_LEVEL, Fault, Goal, Refusal
from qubic.engine.coach.oversights import quick_win
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.exact import ExactSolver
from qubic.engine.solve.forced import ForcedSolver


class Tutor:
    def __init__(self, goal: Goal, start: Position) -> None:
        self._goal = goal
        self._forced = ForcedSolver(start.board)
        self._exact = ExactSolver(start.board, self._forced)
        self._budget = Budget(NO_LIMITS, lambda: 0.0, Random(0))

    def answer(self, position: Position, cell: int) -> Position | Refusal:
        """The position after a right move and any reply. Raises `IllegalMoveError`."""
        after = position.play(cell)
        if after.winner is Side.X:
            return after
        if playable_threats(position, Side.X):
            return Refusal(Fault.UNFINISHED, cell)
        if wins := playable_threats(after, Side.O):
            return Refusal(Fault.ALLOWS_WIN, cell, (wins[0],))
        match self._goal:
            case Goal.STRONGEST:
                return after if cell in strongest(position) else Refusal(Fault.WEAK, cell)
            case Goal.DEFEND:
                double = quick_win(after)
                return Refusal(Fault.ALLOWS_DOUBLE, cell, double) if double else after
            case Goal.THIRD_LEVEL:
                waits = _waiting_on_third_level(after) - _waiting_on_third_level(position)
                return after if waits else Refusal(Fault.NO_THIRD_LEVEL, cell)
            case Goal.ENDGAME:
                return self._endgame(after)
            case _:
                return self._attack(after)

    def solution(self, position: Position) -> tuple[int, ...]:
        """A right move, followed by the rest of the win if that is all threats.

        O's moves in it are those that `answer` plays.
        """
        if self._goal in (Goal.FINISH, Goal.DOUBLE, Goal.SEQUENCE):
            end = position
            while line := self._sequence(end):
                end = end.play(line[0])
                if end.is_over:
                    break
                end = _blocked(end)
            return end.moves[len(position.moves) :]
        moves = position.legal_moves()
        return (next(c for c in moves if isinstance(self.answer(position, c), Position)),)

    def _attack(self, after: Position) -> Position | Refusal:
        cell, threats = after.moves[-1], playable_threats(after, Side.X)
        if not threats:
            return Refusal(Fault.QUIET, cell)
        blocked = _blocked(after)
        rest = self._sequence(blocked)
        if not rest:
            return Refusal(Fault.SPENT, cell, (threats[0],))
        if self._goal is Goal.DOUBLE and rest[1:]:
            return Refusal(Fault.SLOW, cell, (threats[0],))
        return blocked

    def _sequence(self, position: Position) -> tuple[int, ...]:
        return self._forced.win(*position.stones, self._budget, shortest=True) or ()

    def _endgame(self, after: Position) -> Position | Refusal:
        if self._wins(after, Side.X, after.empty_count):
            blocks = playable_threats(after, Side.X)
            return max(map(after.play, blocks or after.legal_moves()), key=self._moves_to_win)
        lost = self._wins(after, Side.O, after.empty_count)
        return Refusal(Fault.LOSES if lost else Fault.DRAWS, after.moves[-1])

    def _moves_to_win(self, won: Position) -> int:
        return next(moves for moves in count(1) if self._wins(won, Side.X, moves))

    def _wins(self, position: Position, side: Side, moves: int) -> bool:
        return not position.is_over and self._exact.wins_within(position, side, moves, self._budget)


def _blocked(after: Position) -> Position:
    return after.play(playable_threats(after, Side.X)[0])


def strongest(position: Position) -> list[int]:
    """The legal moves that lie on the most lines."""
    lines = {cell: len(position.board.lines_through[cell]) for cell in position.legal_moves()}
    most = max(lines.values())
    return [cell for cell, count in lines.items() if count == most]


def _waiting_on_third_level(position: Position) -> set[int]:
    waiting = set(position.threats(Side.X)).difference(position.legal_moves())
    return {cell for cell in waiting if cell // position.board.column_count == THIRD_LEVEL}
