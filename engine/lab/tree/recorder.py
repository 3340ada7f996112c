"""Watches a textbook search from the outside, and keeps the top of its tree."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from operator import sub

from qubic.engine import textbook
from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import NumberGame, Numbers, Path, subtree

_NODES_BETWEEN_REPORTS = 1024


@dataclass
class _Open:
    """A kept node on the present line, with the counts from before it."""

    node: Node
    counts: tuple[int, int, int, int]
    prunings: int
    tried: int = 0


class Recorder(textbook.Counter):
    """Both the game and the counter of one search of `top`, at which `game` stands.

    It keeps the children of the nodes that `opens` accepts, and only counts the rest, so its
    memory doesn't grow with the search.
    """

    def __init__(
        self,
        game: textbook.TurnGame,
        top: Node,
        opens: Callable[[Path], bool],
        budget: Budget | None = None,
        report: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__()
        self._game, self._top, self._opens = game, top, opens
        self._budget, self._report = budget, report
        self._next: Node | None = top
        self.nodes = max(0, top.number - 1)
        self._kept: list[_Open] = []
        self._best: list[float] = []
        self._untried: list[int] = []
        self._prunings = 0

    def search(self, algorithm: str, depth: float = inf) -> textbook.Outcome | None:
        """Fill in `top`. A budget that runs out leaves it unfinished, with no outcome."""
        outcome = None
        with suppress(OutOfBudget):
            outcome = self._run(algorithm, depth)
            self._finish(outcome[0])
        self._count_unfinished()
        return outcome

    def visit(self, alpha: float = -inf, beta: float = inf) -> None:
        # A report made here equals the end of a search that is capped at as many nodes.
        if self.nodes and self.nodes % _NODES_BETWEEN_REPORTS == 0:
            self._count_unfinished()
            self._report()
        if self._budget:
            self._budget.visit()
        maximizing = (len(self._top.path) + len(self._best)) % 2 == 0
        self._best.append(-inf if maximizing else inf)
        self._untried.append(0)
        if node := self._next:
            node.state, node.alpha, node.beta = "unfinished", alpha, beta
            node.number = self.nodes + 1
            self._kept.append(_Open(node, self._counts(), self._prunings))
        self.nodes += 1

    def cut(self, alpha: float, beta: float) -> None:
        self.cutoffs += 1
        self._prunings += self._untried[-1]
        if node := self._here():
            node.cut = True
            for child in node.children:
                if child.state == "unreached":
                    child.state = "pruned"

    def moves(self) -> Sequence[int]:
        moves = self._game.moves()
        self._untried[-1] = len(moves)
        if (node := self._here()) and self._opens(node.path):
            node.children = [Node((*node.path, index), move) for index, move in enumerate(moves)]
        return moves

    def play(self, move: int) -> None:
        self._next = None
        if (node := self._here()) and node.children:
            self._next = node.children[self._kept[-1].tried]
            self._kept[-1].tried += 1
        self._untried[-1] -= 1
        self._game.play(move)

    def undo(self) -> None:
        self._game.undo()
        best = self._best
        if self._here():
            self._finish(best[-1])
        value = best.pop()
        self._untried.pop()
        better = max if (len(self._top.path) + len(best)) % 2 else min
        best[-1] = better(best[-1], value)

    def value(self) -> float:
        value = self._best[-1] = self._game.value()
        return value

    def _run(self, algorithm: str, depth: float) -> textbook.Outcome:
        top = self._top
        if algorithm == "minimax":
            return textbook.minimax(self, self, depth, top.maximizing)
        return textbook.alphabeta(self, self, depth, top.maximizing, top.alpha, top.beta)

    def _counts(self) -> tuple[int, int, int, int]:
        """Of nodes, cut-offs, table hits and twins."""
        return self.nodes, self.cutoffs, 0, 0

    def _here(self) -> Node | None:
        return self._kept[-1].node if len(self._kept) == len(self._best) else None

    def _finish(self, value: float) -> None:
        self._count(kept := self._kept.pop())
        node = kept.node
        node.state, node.value = "searched", value
        # With nothing pruned below it, a value is exact even outside its window.
        if self._prunings > kept.prunings and not node.alpha < value < node.beta:
            node.bound = "lower" if value >= node.beta else "upper"

    def _count(self, kept: _Open) -> None:
        node = kept.node
        node.nodes, node.cutoffs, node.hits, node.twins = map(sub, self._counts(), kept.counts)

    def _count_unfinished(self) -> None:
        for kept in self._kept:
            self._count(kept)


def search_numbers(tree: Numbers, algorithm: str) -> Node:
    """The whole tree, with all that lies under its pruned branches."""
    root = Node(())
    Recorder(NumberGame(tree), root, lambda path: True).search(algorithm)
    for node in root.walk():
        if node.state == "pruned" and isinstance(below := subtree(tree, node.path), tuple):
            node.children = [Node((*node.path, at), at, "pruned") for at in range(len(below))]
    return root
