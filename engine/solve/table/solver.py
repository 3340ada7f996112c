"""The opening table and the column solver together, which value any Connect Four position."""

from dataclasses import replace

from qubic.engine.budget import Budget
from qubic.engine.rules.position import Position
from qubic.engine.solve.columns import ColumnSolver
from qubic.engine.solve.columns.moves import MoveScores
from qubic.engine.solve.columns.scores import exact_target, proof_of, value_target
from qubic.engine.solve.proof import UNKNOWN, Proof, Source
from qubic.engine.solve.table.values import OpeningTable


class TableSolver:
    """It keeps the search's tables between calls. Positions must be unfinished.

    Where the table ends it has a value but may have no move, so a win or a draw can lack a line.
    """

    def __init__(self, table: OpeningTable) -> None:
        self.table = table
        self._columns = ColumnSolver(table.board)

    def moves(self, position: Position) -> MoveScores:
        """All that is known of each move without a new search."""
        scores = self._columns.moves(position)
        for cell, (low, high) in list(scores.bounds.items()):
            if low < high:
                low, high = self.table.bounds(position.play(cell))
                scores.learn(cell, -high, -low)
        scores.learn_of_position(*self.table.bounds(position))
        return scores

    def look_up(self, position: Position) -> Proof:
        """Unknown unless the table has the value."""
        if not self._holds(position):
            return UNKNOWN
        return replace(self.moves(position).proof, source=Source.TABLE)

    def value(self, position: Position, budget: Budget) -> Proof:
        """The value, and a move that keeps it."""
        if budget.limits.depth:
            proof = self.look_up(position)
            return proof if proof.known else self._columns.value(position, budget)
        scores = self.moves(position)
        scores.narrow(value_target, budget)
        return self.proof(position, scores)

    def with_distance(self, position: Position, proof: Proof, budget: Budget) -> Proof:
        """A win or a loss with a bound, made as exact as the budget allows."""
        assert proof.plies is not None
        if budget.limits.depth:
            found = self._columns.solve(position, budget)
        else:
            scores = self.moves(position)
            scores.narrow(exact_target, budget)
            found = scores.proof
        if found.plies is not None and (found.shortest or found.plies < proof.plies):
            return replace(found, line=found.line or proof.line, source=proof.source)
        return proof

    def proof(self, position: Position, scores: MoveScores) -> Proof:
        """What `scores` prove, with its source."""
        return replace(scores.proof, source=Source.TABLE) if self._holds(position) else scores.proof

    def _holds(self, position: Position) -> bool:
        return proof_of(*self.table.bounds(position), position.empty_count, ()).known
