"""How the game goes on from the best move."""

from qubic.engine.budget import Budget
from qubic.engine.play.five import FiveSearch, suits_five
from qubic.engine.play.search import Search
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import forced_move
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Proof, Value

LONGEST_LINE = 9
"""A win that ends within this many moves is followed to its end."""
_USUAL_LINE = 5


class Tracer:
    """After a proved move, each side that has a win or a draw plays only moves proved to keep it.

    After any other, the line is what a short search expects.
    """

    def __init__(self, position: Position, oracle: Oracle, budget: Budget) -> None:
        self._position, self._oracle, self._budget = position, oracle, budget
        self._search: Search | FiveSearch = Search()
        if suits_five(position, budget):
            solvers = oracle.solvers(position.board)
            self._search = FiveSearch(solvers.patterns, solvers.judge)

    def line(self, cell: int, proof: Proof, nodes: int) -> tuple[int, ...]:
        """It starts with `cell`, whose proof this is. Each further move may take `nodes`."""
        ends = proof.plies is not None and proof.plies <= LONGEST_LINE
        line, position, value = [cell], self._position.play(cell), proof.value.flipped
        planned = proof.line[1:]
        while len(line) < (LONGEST_LINE if ends else _USUAL_LINE) and not position.is_over:
            if not planned:
                with self._budget.part(0.25, nodes):
                    planned = self._plan(position, value)
            if not planned:
                break
            line.append(planned[0])
            position, value, planned = position.play(planned[0]), value.flipped, planned[1:]
        return tuple(line)

    def _plan(self, position: Position, value: Value) -> tuple[int, ...]:
        if (forced := forced_move(position)) is not None:
            return (forced,)
        self._budget.charge(0)
        if value is not Value.UNKNOWN:
            proof = self._oracle.look_up(position)
            if not proof.line:
                with self._budget.part(0.7):
                    proof = self._oracle.solve(position, self._budget)
            if proof.line or value is not Value.LOSS:
                return proof.line
        return (self._search.best(position, self._budget).move,)
