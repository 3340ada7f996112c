"""Proves the value of a position on any board."""

from qubic.engine.board import Board
from qubic.engine.budget import Budget
from qubic.engine.columns import ColumnSolver
from qubic.engine.exact import ExactSolver
from qubic.engine.position import Position
from qubic.engine.proof import Proof, Value


class Solver:
    """Keeps its tables between positions of one board, and drops them when the board changes.

    When the budget runs out it returns what it has proved, or `UNKNOWN`. It never guesses, and
    never raises `OutOfBudget`. A finished game is a loss in 0 plies, or a draw.
    """

    def __init__(self) -> None:
        self._current: tuple[Board, ColumnSolver | ExactSolver] | None = None

    def solve(self, position: Position, budget: Budget) -> Proof:
        """The value and, while the budget lasts, the exact distance.

        In a cube without gravity it tries only briefly for the distance.
        """
        if position.is_over:
            return _finished(position)
        return self._for(position.board).solve(position, budget)

    def value(self, position: Position, budget: Budget) -> Proof:
        """Like `solve`, but it stops at the first proof."""
        if position.is_over:
            return _finished(position)
        return self._for(position.board).value(position, budget)

    def clear(self) -> None:
        """Forget the tables."""
        self._current = None

    def _for(self, board: Board) -> ColumnSolver | ExactSolver:
        if self._current is None or self._current[0] != board:
            columns = board.gravity and not board.is_cube
            self._current = board, ColumnSolver(board) if columns else ExactSolver(board)
        return self._current[1]


def _finished(position: Position) -> Proof:
    return Proof(Value.DRAW) if position.winner is None else Proof(Value.LOSS, 0, shortest=True)
