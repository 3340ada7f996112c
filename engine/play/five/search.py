"""Iterative deepening, with a prover as a guard on the move that leads."""

from collections.abc import Callable

from qubic.engine.budget import Budget
from qubic.engine.play.five.root import Root
from qubic.engine.play.five.tree import ROUND, Table, Tree, in_units
from qubic.engine.play.root import Choice
from qubic.engine.play.scores import DECISIVE, UNIT
from qubic.engine.rules.position import Position
from qubic.engine.solve.proof import Proof
from qubic.engine.solve.threats.judge import WORTH_UNIT, Judge
from qubic.engine.solve.threats.patterns import Patterns, has_patterns

Guard = Callable[[Position, Budget], Proof]
"""Proves a win for the side to move, or gives `UNKNOWN`. It must resume where it stopped."""

# In the tree's points of depth.
_FIRST_ROUND = 4
_PLY = 8  # about what the likeliest move uses up
_DEEPEST = 400

_SEARCHING_SHARE = 0.88
_GUARDING = 0.5  # the guard's nodes after a round, for each node of the round
_LEAST_GUARDING = 600


def suits_five(position: Position, budget: Budget) -> bool:
    """It keeps to no limit on depth, and its judge can't find the centre of an empty board."""
    return has_patterns(position.board) and position.piece_count > 0 and not budget.limits.depth


class FiveSearch:
    """The heuristic search where `has_patterns`. It keeps its table between moves."""

    def __init__(self, patterns: Patterns, judge: Judge) -> None:
        self.patterns, self._judge = patterns, judge
        self._tables: tuple[Table, Table] = ({}, {})

    def best(
        self, position: Position, budget: Budget, variety: int = 0, guard: Guard | None = None
    ) -> Choice:
        """The best move found in a game that is not over. It never runs out of budget.

        Its score is never a proof. Each move gets a random bonus of up to `variety`. A move that
        `guard` beats is chosen only if all are beaten, and then it is the one that lasts longest.
        """
        moves = list(position.legal_moves())
        budget.random.shuffle(moves)
        most = variety * WORTH_UNIT // UNIT
        bonuses = {move: int(budget.random.random() * (most + 1)) for move in moves}
        root = Root(self.patterns, self._judge, position, bonuses)
        if root.is_obvious:
            return Choice(root.cells[0], 0, 1)
        # In a set-up, the stones don't say whose turn it is.
        table = self._tables[(position.piece_count + position.to_move) % 2]
        tree, beaten = Tree(self.patterns, self._judge, table, budget), dict[int, int]()

        def drops_the_leader(nodes: int | None) -> bool:
            after = position.play(root.cells[0])
            if guard and not after.is_over:
                with budget.part(nodes=nodes):
                    if (plies := guard(after, budget).plies) is not None:
                        beaten[root.cells.pop(0)] = plies
                        return True
            return False

        depth, reached = _FIRST_ROUND, 0
        with budget.part(_SEARCHING_SHARE if guard else 1):
            while root.cells and depth <= _DEEPEST:
                tree.make_room()
                before = budget.nodes
                root.deepen(tree, depth)
                if drops_the_leader(_LEAST_GUARDING + int(_GUARDING * (budget.nodes - before))):
                    continue
                if (plies := -(-depth // _PLY)) > reached:
                    budget.on_depth(reached := plies)
                if abs(root.score) > DECISIVE or len(root.cells) == 1:
                    break
                depth += ROUND
        while root.cells and root.score <= DECISIVE and drops_the_leader(None):
            pass
        if not root.cells:
            return Choice(max(beaten, key=beaten.__getitem__), -DECISIVE, reached)
        return Choice(root.cells[0], in_units(root.score), reached)
