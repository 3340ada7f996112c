"""Iterative deepening at the root."""

from contextlib import suppress

from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.play.pegs.features import BOARD
from qubic.engine.play.pegs.network import Network, Node, shipped_network
from qubic.engine.play.pegs.tree import PLY, Entry, Tree
from qubic.engine.play.root import Choice, candidates, distinct, win_in_one
from qubic.engine.play.scores import DECISIVE, WIN, earlier
from qubic.engine.play.table import TranspositionTable
from qubic.engine.rules.position import Position

_GENERATION = 20_000  # An entry takes up to 800 bytes.
# Weaker moves use depth up faster, so it takes more rounds than there are cells to see every end.
_ROUNDS_FOR_A_CELL = 3
_MOST_ROOT_REDUCTION = 3 * PLY


def suits_pegs(position: Position, budget: Budget) -> bool:
    """Whether `PegSearch` applies. Its lines vary in length, so it can't keep to a depth."""
    return position.board == BOARD and budget.limits.depth is None


class PegSearch:
    """The heuristic search for Score Four. It keeps its table between moves."""

    def __init__(self, network: Network | None = None) -> None:
        self._network = network
        self._table: TranspositionTable[Entry] = TranspositionTable(_GENERATION)

    def best(self, position: Position, budget: Budget, variety: int = 0) -> Choice:
        """As `Search.best`. The choice's depth is that of the likeliest lines."""
        if win := win_in_one(position, budget):
            return win
        network = self._network or shipped_network()
        moves = distinct(position, candidates(position, budget))
        bonuses = {move: budget.random.randint(0, variety) for move in moves}
        node, empty = network.node(position), position.empty_count
        tree = Tree(network, self._table, budget)
        scores = {move: tree.move_value(node, move, 0, -WIN, WIN) for move in moves}
        moves.sort(key=scores.__getitem__, reverse=True)
        finished = 0
        with suppress(OutOfBudget):
            for depth in range(1, _ROUNDS_FOR_A_CELL * empty + 1):
                if depth > 1:
                    _deepen(tree, node, (depth - 1) * PLY, moves, scores, bonuses)
                finished = min(depth, empty)
                budget.on_depth(finished)
                tree.settle()
                if abs(scores[moves[0]]) > DECISIVE:
                    break
        # If time ran out just after the best move was found to lose, another may not.
        move = moves[0] if scores[moves[0]] >= -DECISIVE else max(moves, key=scores.__getitem__)
        return Choice(move, earlier(scores[move], -position.piece_count), finished)


def _deepen(
    tree: Tree,
    node: Node,
    depth: int,
    moves: list[int],
    scores: dict[int, int],
    bonuses: dict[int, int],
) -> None:
    """Search each move to `depth`, keeping the best first and the scores up to date throughout."""
    moves[1:] = sorted(moves[1:], key=scores.__getitem__, reverse=True)
    for index, move in enumerate(tuple(moves)):
        to_beat = scores[moves[0]] if index else -WIN
        if abs(to_beat) < DECISIVE:
            to_beat += bonuses[moves[0]] - bonuses[move]
        if scores[move] < -DECISIVE:
            score = scores[move]
        else:
            score = to_beat + 1
            if index:
                cut = min(_MOST_ROOT_REDUCTION, max(0, to_beat - scores[move]), depth // 2)
                score = tree.move_value(node, move, depth - cut, to_beat, to_beat + 1)
            if score > to_beat:
                score = tree.move_value(node, move, depth, to_beat, WIN)
            scores[move] = score if score > to_beat else min(score, DECISIVE)
        if score > to_beat:
            moves.remove(move)
            moves.insert(0, move)
