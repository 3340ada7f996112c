"""An estimate for each move of one position, as analysis needs."""

from qubic.engine.budget import Budget
from qubic.engine.play.five.root import Root
from qubic.engine.play.five.tree import ROUND, Tree, in_units
from qubic.engine.play.scores import WIN
from qubic.engine.rules.position import Position
from qubic.engine.solve.threats.judge import Judge
from qubic.engine.solve.threats.patterns import Patterns


class MoveScorer:
    def __init__(
        self, patterns: Patterns, judge: Judge, position: Position, budget: Budget
    ) -> None:
        self._root = Root(patterns, judge, position, {})
        self._tree = Tree(patterns, judge, {}, budget)

    def score(self, cell: int, rounds: int) -> int:
        """For a move after which nobody has five or can make it. Raises `OutOfBudget`."""
        self._tree.make_room()
        score = self._root.value(self._tree, cell, ROUND * rounds, -WIN, WIN)
        self._tree.settle()
        return in_units(score)
