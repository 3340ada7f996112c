"""Narrows a position's score with null-window probes, and states what was proved."""

from contextlib import suppress

from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.errors import BoardError
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.solve.columns.layout import BitLayout
from qubic.engine.solve.columns.moves import MoveScores
from qubic.engine.solve.columns.parity import make_follow_up
from qubic.engine.solve.columns.scores import (
    NextTarget,
    exact_target,
    proof_of,
    value_target,
    win_target,
)
from qubic.engine.solve.columns.search import make_probe
from qubic.engine.solve.columns.tables import MOST_BYTES, Tables
from qubic.engine.solve.proof import UNKNOWN, Proof, Value


class ColumnSolver:
    """Solves positions on one flat board with gravity, and keeps its tables between calls.

    When the budget runs out, the result is what had been proved by then. Unless the game is over
    or the value unknown, a proof's `line` is one move that achieves it. A limit on depth keeps it
    to wins and losses within that many plies.
    """

    def __init__(self, board: Board, most_bytes: int = MOST_BYTES) -> None:
        if board.is_cube or not board.gravity:
            # Not for players: only a script picks its own solver.
            raise BoardError(f"This solver needs a flat board with gravity, not {board.name}.")
        self.board = board
        self._layout = BitLayout(board)
        self._tables = Tables(self._layout, most_bytes)
        self._follow_up = make_follow_up(self._layout)

    def solve(self, position: Position, budget: Budget) -> Proof:
        """The value, and then the exact distance while the budget lasts."""
        return self._prove(position, budget, exact_target)

    def value(self, position: Position, budget: Budget) -> Proof:
        """Win, draw or loss, with whatever bound on the distance came with it."""
        return self._prove(position, budget, value_target)

    def win(self, position: Position, budget: Budget) -> Proof:
        """A win or else unknown. No node is spent on telling a draw from a loss."""
        proof = self._prove(position, budget, win_target)
        return proof if proof.value is Value.WIN else UNKNOWN

    def moves(self, position: Position) -> MoveScores:
        """For asking about single moves in a game that is not over. They heed no limit on depth."""
        mover, waiter = map(self._layout.pack, position.sides)
        return MoveScores(self._layout, self._tables, self._follow_up, mover, waiter)

    def clear(self) -> None:
        """Forget every earlier search."""
        self._tables.clear()

    def _prove(self, position: Position, budget: Budget, next_target: NextTarget) -> Proof:
        if position.board != self.board:
            # Not for players: only a script picks its own solver.
            raise BoardError(f"This solver is for {self.board.name}, not {position.board.name}.")
        if position.is_over:
            return Proof(Value.DRAW) if position.winner is None else Proof(Value.LOSS, 0, True)
        layout, side = self._layout, position.to_move
        mover, waiter = (layout.pack(position.stones[owner]) for owner in (side, side.other))
        left = self.board.size - (mover | waiter).bit_count()
        playable = ((mover | waiter) + layout.floor) & layout.full
        if wins := playable & layout.threats(mover):
            return Proof(Value.WIN, 1, True, (layout.cell(wins & -wins),))

        dangers = layout.threats(waiter) & ~(mover | waiter)
        forced = playable & dangers
        safe = (forced or playable) & ~(dangers >> 1)
        moves = safe or forced or playable
        move = moves & -moves
        depth = budget.limits.depth or left
        least = left + 1 - depth if depth < left else 0  # the score of a win at the limit
        if not safe or forced.bit_count() > 1:
            return Proof(Value.LOSS, 2, True, (layout.cell(move),)) if least < left else UNKNOWN

        low, high = min(0, 3 - left), max(0, left - 2)
        probe = make_probe(layout, self._tables, self._follow_up, budget, mover, waiter)
        with suppress(OutOfBudget):
            while low < high:
                within_depth = low >= least or high <= -least or not least
                target = next_target(low, high, left) if within_depth else _near(low, high, least)
                if target is None:
                    break
                bound, achiever = probe(target, layout.full)
                if bound >= target:
                    low, move = bound, achiever
                else:
                    high = bound
        line = (layout.cell(move),)
        if least and -least < high and low < least:
            return UNKNOWN
        return proof_of(low, high, left, line)


def _near(low: int, high: int, least: int) -> int | None:
    """Asks for a win, and then a loss, by a score of `least` or more."""
    if high >= least:
        return least
    return 1 - least if low <= -least else None
