"""The searches that can prove something on one board, and which of them suits it."""

from collections.abc import Callable
from functools import cached_property
from itertools import count

from qubic.engine.budget import Budget
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.solve import pegs
from qubic.engine.solve.columns import ColumnSolver
from qubic.engine.solve.exact import ExactSolver
from qubic.engine.solve.forced import ForcedSolver
from qubic.engine.solve.proof import UNKNOWN, Proof, sequence_proof
from qubic.engine.solve.prover import Prover, cube
from qubic.engine.solve.prover.frame import ProofSearch
from qubic.engine.solve.threats.judge import Judge, fitted_weights
from qubic.engine.solve.threats.patterns import Patterns, has_patterns
from qubic.engine.solve.threats.prover import ThreatProver

Search = Callable[[Position, Budget], Proof]

_SEQUENCE_SHARE = 0.5
_FIRST_TURN_NODES = 2_000
_EVEN_TURN_NODES = 64_000
_LATE_SHARE = 16
_FEW_EMPTY_CELLS = 30
_DRAWS_OUT_OF_REACH = 44


class Solvers:
    """Each is made when it is first needed, and keeps its tables. Positions must be unfinished."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.has_pegs = board == pegs.BOARD

    @cached_property
    def forced(self) -> ForcedSolver:
        return ForcedSolver(self.board)

    @cached_property
    def prover(self) -> ProofSearch:
        """For boards without gravity."""
        return cube.CubeProver() if self.board == cube.BOARD else Prover(self.board)

    @cached_property
    def patterns(self) -> Patterns:
        """Where `has_patterns`, as are the next two."""
        return Patterns(self.board)

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.board, fitted_weights())

    @cached_property
    def threats(self) -> ThreatProver:
        return ThreatProver(self.patterns, self.judge)

    @cached_property
    def exact(self) -> ExactSolver:
        return ExactSolver(self.board, self.forced)

    @cached_property
    def _columns(self) -> ColumnSolver:
        return ColumnSolver(self.board)

    @cached_property
    def _pegs(self) -> pegs.PegSolver:
        return pegs.PegSolver()

    def win(self, position: Position, budget: Budget) -> Proof:
        """A win for the side to move by the prover that suits a board without gravity.

        It gives `UNKNOWN` when the budget runs out, and a later call goes on from there.
        """
        if not has_patterns(self.board):
            return self.prover.win(position, budget)
        with budget.part(_SEQUENCE_SHARE):
            if line := self.forced.win(*position.sides, budget):
                return sequence_proof(line)
        return self.threats.win(position, budget)

    def value(self, position: Position, budget: Budget) -> Proof:
        """The first proof found, or `UNKNOWN` if the budget runs out."""
        if self.board.has_columns:
            return self._columns.value(position, budget)
        if self.has_pegs and budget.limits.depth is None:
            with budget.part():
                return self._with_pegs(position, budget)
            return UNKNOWN
        if not self.board.gravity and budget.limits.depth is None:
            with budget.part():
                if (proof := self._take_turns(position, budget)).known:
                    return proof
                return self.exact.value(position, budget)
            return UNKNOWN
        return self.exact.value(position, budget)

    def with_distance(self, position: Position, proof: Proof, budget: Budget) -> Proof:
        """A win or a loss with a bound, made as exact as the budget allows."""
        assert proof.plies is not None
        if not self.board.has_columns:
            return self.exact.with_distance(position, proof, budget)
        found = self._columns.solve(position, budget)
        closer = found.plies is not None and (found.shortest or found.plies < proof.plies)
        return found if closer else proof

    def _with_pegs(self, position: Position, budget: Budget) -> Proof:
        """Until the ending, the exact search gets turns too, since it finds a short win sooner."""
        if position.empty_count <= _FEW_EMPTY_CELLS:
            return self._pegs.value(position, budget)
        if position.empty_count > _DRAWS_OUT_OF_REACH:
            return self.exact.value(position, budget)
        for doublings in count():
            for search in (self.exact.value, self._pegs.value):
                budget.charge(0)
                with budget.part(nodes=_FIRST_TURN_NODES << doublings):
                    if (proof := search(position, budget)).known:
                        return proof
        return UNKNOWN

    def _take_turns(self, position: Position, budget: Budget) -> Proof:
        """The prover finds deep wins sooner, but only the exact search proves draws.

        So each search gets a turn, and the turns double. Long ones go mostly to finding a win.
        With few empty cells it gives up instead, since the exact search will finish.
        """
        empty = position.empty_count
        if isinstance(self.prover, cube.CubeProver) and empty > _DRAWS_OUT_OF_REACH:
            return self.prover.value(position, budget)
        few = empty <= _FEW_EMPTY_CELLS
        for doublings in count():
            nodes = _FIRST_TURN_NODES << doublings
            if few and nodes > _EVEN_TURN_NODES:
                break
            late = max(min(nodes, _EVEN_TURN_NODES), nodes // _LATE_SHARE)
            # A node of the exact search weighs every empty cell, so it costs far more.
            exact = max(_FIRST_TURN_NODES, late // 8) if few else late // (2 * empty)
            budget.charge(0)
            for search, turn in (*self._provers(nodes, late), (self.exact.value, exact)):
                budget.charge(0)
                with budget.part(nodes=turn):
                    if (proof := search(position, budget)).known:
                        return proof
        return UNKNOWN

    def _provers(self, wins: int, losses: int) -> list[tuple[Search, int]]:
        """Each with its nodes. The general prover is slower at five, but tries more threats."""
        if not has_patterns(self.board):
            return [(self.prover.win, wins), (self.prover.loss, losses)]
        return [
            (self.win, wins),
            (self.threats.loss, losses // 2),
            (self.prover.win, wins // _LATE_SHARE),
            (self.prover.loss, losses // _LATE_SHARE),
        ]
