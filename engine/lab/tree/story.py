"""A recorded search, one step at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.outline import Outline

Kind = Literal["enter", "twins", "leaf", "hit", "folded", "update", "cut", "return", "stop"]
COUNTED: dict[Kind, Callable[[Node], int]] = {
    "cut": lambda node: node.cutoffs,
    "hit": lambda node: node.hits,
    "twins": lambda node: node.twins,
}
"""The steps at which work is saved. A node's count is 0 only if none is at it or under it."""
Improved = Literal["best", "alpha", "beta"]


@dataclass(frozen=True)
class Step:
    """The search at `node`, with the window and the count of nodes as they are afterwards."""

    kind: Kind
    node: Node
    alpha: float
    beta: float
    visited: int
    best: float | None = None
    child: Node | None = None
    """At an update, the one whose value came back. At a return, the one that is chosen."""
    improves: Improved | None = None
    """What an update changes. Alpha or beta changes only along with the best."""


class Story:
    """The steps through the shown nodes. A folded node takes one."""

    def __init__(self, outline: Outline, algorithm: str) -> None:
        self._outline = outline
        self._prunes = algorithm == "alphabeta"
        self._visited = outline.root.total.nodes - outline.root.nodes
        self.steps = list(self._tell(outline.root))
        if (root := outline.root).value is None:
            self.steps.append(Step("stop", root, root.alpha, root.beta, root.total.nodes))

    def _tell(self, node: Node) -> Iterator[Step]:
        alpha, beta, best = node.alpha, node.beta, None
        children, hidden = self._outline.children(node), self._outline.hidden(node)
        self._visited += 1 if children else node.nodes

        def step(kind: Kind, child: Node | None = None, improves: Improved | None = None) -> Step:
            return Step(kind, node, alpha, beta, self._visited, best, child, improves)

        if not children:
            if self._prunes and hidden and (best := node.value) is not None:
                alpha = max(alpha, best) if node.maximizing else alpha
                beta = beta if node.maximizing else min(beta, best)
            yield step(
                "folded" if node.value is None or hidden else "hit" if node.source else "leaf"
            )
            return
        yield step("enter")
        if children[-1].state == "twin":
            yield step("twins")
        chosen = children[0]
        for child in children:
            if child.nodes:
                yield from self._tell(child)
            if (value := child.value) is None:
                break
            improves: Improved | None = None
            if best is None or (value > best if node.maximizing else value < best):
                best, chosen, improves = value, child, "best"
                if self._prunes and node.maximizing and best > alpha:
                    alpha, improves = best, "alpha"
                elif self._prunes and not node.maximizing and best < beta:
                    beta, improves = best, "beta"
            yield step("update", child, improves)
        if node.cut:
            yield step("cut")
        if node.value is not None:
            yield step("return", chosen)
