"""Judges an answer to a puzzle by asking the oracle, so that every right one is accepted."""

from qubic.engine.budget import Budget
from qubic.engine.coach.oversights import by_lines
from qubic.engine.coach.puzzles import DEFEND, WIN
from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position, Side
from qubic.engine.solve.oracle import Oracle

_COUNTER_ATTACK = 2
"""A wrong move that loses within this many moves is refuted by that loss."""


class Judge:
    """Lengths count one side's own moves. Every answer is exact, or raises `OutOfBudget`."""

    def __init__(self, oracle: Oracle, budget: Budget) -> None:
        self._oracle, self._budget = oracle, budget

    def wins(self, position: Position, side: Side, length: int) -> bool:
        return self._oracle.wins_within(position, side, length, self._budget)

    def distance(self, position: Position, side: Side, most: int) -> int | None:
        """The fewest moves in which `side` forces a win; None if that is more than `most`."""
        return next((moves for moves in range(most + 1) if self.wins(position, side, moves)), None)

    def verdict(self, after: Position, kind: str, length: int) -> tuple[bool, list[int]]:
        """Whether the last move was right, and its longest defence or else its refutation."""
        opponent = after.to_move
        solver = opponent.other
        if kind == DEFEND:
            loss = self._winning_line(after, opponent, length)
            return not loss, loss
        if after.is_over:
            return after.winner is solver, []
        if (distance := self.distance(after, solver, length - 1)) is not None:
            return True, self._holding(after, distance - 1)
        loss = self._winning_line(after, opponent, _COUNTER_ATTACK)
        return False, loss or self._holding(after, length - 1)

    def solution(self, position: Position, kind: str, length: int) -> list[int]:
        side = position.to_move
        if kind == WIN:
            line = self._winning_line(position, side, length)
        else:
            cells = position.legal_moves()
            safe = [
                cell for cell in cells if not self.wins(position.play(cell), side.other, length)
            ]
            line = safe if len(safe) == 1 else []
        if not line:
            raise QubicError(Problem.NOT_A_PUZZLE)
        return line

    def _winning_line(self, position: Position, side: Side, most: int) -> list[int]:
        """The fastest win against the longest defence; empty if it takes more than `most`."""
        line: list[int] = []
        while left := self.distance(position, side, most):
            if position.to_move is side:
                cells = by_lines(position)
                cell = next(
                    each for each in cells if self.wins(position.play(each), side, left - 1)
                )
            else:
                [cell] = self._holding(position, left - 1)
            line.append(cell)
            position = position.play(cell)
        return line

    def _holding(self, position: Position, moves: int) -> list[int]:
        """A move after which the other side has no win within `moves`, if there is one."""
        for cell in by_lines(position):
            if not self.wins(position.play(cell), position.to_move.other, moves):
                return [cell]
        return []
