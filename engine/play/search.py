"""Iterative deepening at the root."""

from contextlib import suppress

from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.play.evaluation import Evaluation, State
from qubic.engine.play.features import Weights
from qubic.engine.play.root import Choice, candidates, distinct, win_in_one
from qubic.engine.play.scores import DECISIVE, PROVED, WIN, plies_to_end
from qubic.engine.play.table import TranspositionTable
from qubic.engine.play.tree import LARGE, Entry, Tree
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.solve.forced import ForcedSolver

__all__ = ["Choice", "Search"]

# On a large board, further moves are tried only while all of the first ones lose.
_ROOT_WIDTH = 20


class Search:
    """The heuristic search, for any board. It keeps its table for as long as the board stays."""

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights
        self._evaluation: Evaluation | None = None
        self._table: TranspositionTable[Entry] = TranspositionTable()

    def best(
        self,
        position: Position,
        budget: Budget,
        deepest: int | None = None,
        variety: int = 0,
        forced: ForcedSolver | None = None,
        among: list[int] | None = None,
    ) -> Choice:
        """The best move found within the budget and `deepest` moves. It never runs out of budget.

        However small the budget, it takes a win in one, or else blocks one. Each move gets a random
        bonus of up to `variety`, which never outweighs a win or its distance. With `forced`, it
        sees wins far past its depth, if not always at their shortest. `among` limits its choice.
        """
        if win := win_in_one(position, budget):
            return win
        moves = candidates(position, budget, among)
        self._choice = Choice(min(moves, key=lambda cell: _off_centre(position.board, cell)), 0, 0)
        empty = position.empty_count
        last = min(limit for limit in (empty, deepest, budget.limits.depth) if limit)
        with suppress(OutOfBudget):
            evaluation = self._prepare(position.board, budget)
            state = evaluation.state(position)
            moves = distinct(position, moves)
            moves.sort(key=evaluation.gains(state).__getitem__, reverse=True)
            self._choice = Choice(moves[0], evaluation.estimate(state), 0)
            bonuses = {move: budget.random.randint(0, variety) for move in moves}
            tree = Tree(evaluation, self._table, budget, forced)
            for depth in range(1, last + 1):
                self._deepen(tree, evaluation, state, depth, moves, bonuses)
                self._choice = self._choice._replace(depth=depth)
                budget.on_depth(depth)
                tree.settle()
                # Extensions reach past the horizon, so a longer result may hide a shorter one.
                plies = plies_to_end(self._choice.score)
                if plies is not None and plies <= depth + 2:
                    break
        return self._choice

    def _prepare(self, board: Board, budget: Budget) -> Evaluation:
        if self._evaluation is None or self._evaluation.board != board:
            self._evaluation, self._table = (
                Evaluation(board, self._weights, budget.check),
                TranspositionTable(),
            )
        budget.check()
        return self._evaluation

    def _deepen(
        self,
        tree: Tree,
        evaluation: Evaluation,
        state: State,
        depth: int,
        moves: list[int],
        bonuses: dict[int, int],
    ) -> None:
        """Search to `depth`, keeping the best move first and the choice up to date throughout."""
        best = -WIN
        for index, move in enumerate(tuple(moves)):
            if index >= _ROOT_WIDTH and len(moves) > LARGE and best > -DECISIVE:
                break
            to_beat = best
            if abs(best) < DECISIVE:
                to_beat += bonuses[moves[0]] - bonuses[move]
            after = evaluation.play(state, move)
            if index and -tree.value(after, depth - 1, 1, -to_beat - 1, -to_beat) <= to_beat:
                continue
            score = -tree.value(after, depth - 1, 1, -WIN, -to_beat)
            if score > to_beat:
                best = score
                moves.remove(move)
                moves.insert(0, move)
                # Until every move is tried, a loss is not proved, and a proved win is not given up.
                if score > -DECISIVE and not PROVED < self._choice.score > score:
                    self._choice = Choice(move, score, depth - 1)
                elif score <= -DECISIVE and index:
                    self._choice = self._choice._replace(move=move)
        if not PROVED < self._choice.score > best:
            self._choice = Choice(moves[0], best, depth)


def _off_centre(board: Board, cell: int) -> int:
    point = board.coordinates(cell)
    return sum([abs(2 * at + 1 - side) for at, side in zip(point, board.sides, strict=False)])
