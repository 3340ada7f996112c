"""A value for every legal move, which improves in rounds."""

from dataclasses import replace

from qubic.engine.budget import Budget
from qubic.engine.coach.analysis_line import Tracer
from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.play.evaluation import Evaluation
from qubic.engine.play.five import MoveScorer, suits_five
from qubic.engine.play.scores import WIN, Estimate, worth
from qubic.engine.play.table import TranspositionTable
from qubic.engine.play.tree import Entry, Tree
from qubic.engine.rules.position import Position
from qubic.engine.rules.symmetry import MOST_SYMMETRIC_CELLS, alike_moves, symmetries_of
from qubic.engine.solve.forced import ForcedSolver
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Proof, Value

_ROUNDS = 8
_ROUNDS_SHARE = 0.93
_FIRST_ROUND_NODES = 6_000
_GROWTH = 3
# With more moves than this, only the most promising get more than a first look.
_MANY_MOVES = 64
_PROMISING = 16
# The first look finds every result in 1 or 2 plies, so a bound this short is the distance.
_SURELY_EXACT = 4
# For each move of the best line: at first, and at most.
_FIRST_LINE_NODES = 60
_MOST_LINE_NODES = 3_000


class Analyst:
    """Each round deepens the estimates and then tries for proofs, with more nodes than the last."""

    def __init__(self, position: Position, oracle: Oracle, budget: Budget) -> None:
        self._position, self._oracle, self._budget = position, oracle, budget
        self._twins = _twins(position)
        self._known: dict[int, MoveValue] = {}
        self._evaluation: Evaluation
        self._table: TranspositionTable[Entry] = TranspositionTable()
        self._depth = 0
        self._scores: dict[int, int] = {}
        self._five: MoveScorer | None = None
        self._tracer = Tracer(position, oracle, budget)
        self._proofs: dict[int, Proof] = {}
        """Those with lines, by their first moves. A line doesn't hold for a move's twins."""
        self._traced: tuple[tuple[int, Proof], tuple[int, ...]] | None = None
        """The best move and its proof when its line was last traced, and that line."""
        self._line_nodes = _FIRST_LINE_NODES

    @property
    def values(self) -> list[MoveValue]:
        """Best first. It holds every legal move, or none before the first look at them all."""
        every = (
            replace(known, cell=twin)
            for cell, known in self._known.items()
            for twin in self._twins[cell]
        )
        values = sorted(every, key=lambda each: each.rank)
        if values:
            best = values[0]
            subject, line = self._traced or (None, ())
            fits = subject == (best.cell, best.proof)
            values[0] = replace(best, line=line if fits else (best.cell,))
        return values

    def glance(self) -> None:
        """A look at every move, the book and the table. Raises `OutOfBudget` at the limits."""
        if self._twins:
            self._evaluation = Evaluation(self._position.board, None, self._budget.check)
            self._deepen(None)
            if suits_five(self._position, self._budget):
                solvers = self._oracle.solvers(self._position.board)
                self._five = MoveScorer(
                    solvers.patterns, solvers.judge, self._position, self._budget
                )
            for cell in self._twins:
                self._learn(cell, self._oracle.look_up(self._position.play(cell)).before(cell))
            with self._budget.part(nodes=1):
                self._prove_position()

    def improve(self) -> None:
        """The rounds, after `glance`. They leave enough to trace the move that ends up best."""
        with self._budget.part(_ROUNDS_SHARE):
            self._run_rounds()
        self._trace(again=True)

    def _run_rounds(self) -> None:
        budget, board, empty = self._budget, self._position.board, self._position.empty_count
        forced = None if board.gravity else self._oracle.solvers(board).forced
        self._trace()
        for number in range(_ROUNDS):
            nodes = _FIRST_ROUND_NODES * _GROWTH**number
            with budget.part(0.3, nodes // 2):
                while self._depth < empty and self._open():
                    self._deepen(forced)
                    self._trace()
            with budget.part(0.5, nodes):
                self._prove_position()
            self._line_nodes = min(_MOST_LINE_NODES, self._line_nodes * _GROWTH)
            self._trace(again=bool(self._open()))
            cells = self._open()
            for index, cell in enumerate(cells):
                budget.charge(0)
                with budget.part(1 / (len(cells) - index), nodes // len(cells)):
                    self._prove(cell)
                self._trace()

    def _trace(self, again: bool = False) -> None:
        """Find the best move's line, if the move or its proof is new. It never gets shorter."""
        if not self._known:
            return
        best = min(self._known.values(), key=lambda each: each.rank)
        subject = best.cell, best.proof
        earlier = self._traced[1] if self._traced and self._traced[0] == subject else ()
        if again or not earlier:
            proof = self._proofs.get(best.cell, best.proof)
            if proof.plies != best.proof.plies:
                proof = best.proof
            line = self._tracer.line(best.cell, proof, self._line_nodes)
            self._traced = subject, max(line, earlier, key=len)

    def _open(self) -> list[int]:
        """The moves that are worth more work, best first."""
        ranked = sorted(self._known.values(), key=lambda each: each.rank)
        cells = [each.cell for each in ranked if not each.settled]
        return cells[:_PROMISING] if len(ranked) > _MANY_MOVES else cells

    def _deepen(self, forced: ForcedSolver | None) -> None:
        """Search one ply further. Estimates change together, as those of unlike depths mislead."""
        tree = Tree(self._evaluation, self._table, self._budget, forced)
        if self._five:
            self._score_at_five(self._five)
        else:
            self._score(tree)
        for cell, score in self._scores.items():
            known = self._known.get(cell) or MoveValue(cell, Estimate())
            if isinstance(found := worth(score, cell), Proof):
                self._known[cell] = known
                self._learn(cell, found)
            else:
                self._known[cell] = replace(known, estimate=found)
        self._scores = {}
        self._depth += 1
        tree.settle()

    def _score(self, tree: Tree) -> None:
        position, scores, evaluation = self._position, self._scores, self._evaluation
        state = evaluation.state(position)
        for cell in self._open() if self._known else self._twins:
            if cell in scores:
                continue
            if position.play(cell).winner is not None:
                scores[cell] = WIN - 1
            else:
                scores[cell] = -tree.value(evaluation.play(state, cell), self._depth, 1, -WIN, WIN)

    def _score_at_five(self, five: MoveScorer) -> None:
        """This search is quick enough to give the less promising moves half of the depth."""
        promising = self._open()
        for cell, known in self._known.items():
            if not known.settled and cell not in self._scores:
                depth = self._depth if cell in promising else self._depth // 2
                self._scores[cell] = five.score(cell, depth)

    def _prove_position(self) -> None:
        """One search of the whole position finds a winning move far sooner than one for each."""
        found = {each.value for each in self._known.values()}
        if Value.WIN in found or Value.UNKNOWN not in found:
            return
        proof = self._oracle.value(self._position, self._budget)
        for cell, twins in self._twins.items():
            if proof.value is Value.LOSS or twins.intersection(proof.line[:1]):
                self._learn(cell, replace(proof, shortest=False))

    def _prove(self, cell: int) -> None:
        self._learn(cell, self._oracle.solve(self._position.play(cell), self._budget).before(cell))

    def _learn(self, cell: int, proof: Proof) -> None:
        """Keep a proof, with the tighter of its bound and any earlier one.

        Its line is set apart, since the move stands for its mirror images too.
        """
        known = self._known[cell]
        if not known.settled and proof.known:
            if proof.line[:1] == (cell,):
                self._proofs[cell] = proof
            plies = min((each for each in (proof.plies, known.proof.plies) if each), default=None)
            exact = plies is not None and (proof.shortest or plies <= _SURELY_EXACT)
            proof = replace(proof, plies=plies, shortest=exact, line=())
            self._known[cell] = replace(known, proof=proof)


def _twins(position: Position) -> dict[int, set[int]]:
    """One of each set of legal moves that the position's symmetries make alike, with its set."""
    board = position.board
    ways = symmetries_of(board, position.stones) if board.size <= MOST_SYMMETRIC_CELLS else ()
    return alike_moves(position.legal_moves(), ways)
