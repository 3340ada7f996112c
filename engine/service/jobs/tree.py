"""The tree of a position's search, and the children of one of its nodes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from qubic.engine.budget import Limits
from qubic.engine.lab.method import Method
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Path
from qubic.engine.lab.tree.subject import DEFAULT_NODES, Subject
from qubic.engine.rules.position import Position
from qubic.engine.service.call import Call, Job

if TYPE_CHECKING:
    from qubic.engine.lab.tree.transcript import Transcript

_NODES_FOR_EACH_SENT = 10
"""The page lays out all the news that it gets, so news of a much unfolded tree must be rare."""


@dataclass(frozen=True)
class RecordTree(Job[Node, Node]):
    """Gives the root of the last round."""

    SECONDS_BETWEEN_NEWS = 0.25

    position: Position
    method: Method
    nodes: int = DEFAULT_NODES
    opened: frozenset[Path] = frozenset()
    """Nodes whose children are kept, however deep they lie."""

    def serve(self, call: Call[Node]) -> Node:
        from qubic.engine.lab.tree.recording import record
        from qubic.engine.lab.tree.transcript import Transcript

        kept, table = call.tables.transcripts, None
        kept.clear()
        if "table" in self.method.techniques:
            table = kept[self.position, self.method] = Transcript()

        stride = _NODES_FOR_EACH_SENT * len(self.opened) * len(self.position.legal_moves())
        due = stride

        def report(root: Node) -> None:
            nonlocal due
            if root.total.nodes >= due:
                due += stride
                call.report(lambda: root)

        budget = call.budget(Limits(nodes=self.nodes))
        return record(self.position, self.method, budget, table, self.opened, report)


@dataclass(frozen=True)
class UnfoldNode(Job[Node, Node]):
    """Gives a node with its children, at the cost of the nodes under it."""

    position: Position
    method: Method
    round: int
    path: Path
    line: tuple[int, ...]
    """The moves along `path`."""
    window: tuple[float, float]
    numbers: range
    """Those of the node and of all under it."""
    opened: frozenset[Path] = frozenset()

    @classmethod
    def of(
        cls, subject: Subject, root: Node, node: Node, opened: frozenset[Path] = frozenset()
    ) -> UnfoldNode:
        place = root.round, node.path, root.line_to(node.path), (node.alpha, node.beta)
        numbers = range(node.number, node.number + node.nodes)
        return cls(subject.position, subject.method, *place, numbers, opened)

    def serve(self, call: Call[Node]) -> Node:
        from qubic.engine.lab.tree.recording import unfold

        table = self._transcript(call) if "table" in self.method.techniques else None
        alpha, beta = self.window
        top = Node(self.path, self.line[-1], alpha=alpha, beta=beta, number=self.numbers[0])
        method = replace(self.method, depth=self.round or self.method.depth)
        budget = call.budget(Limits(nodes=len(self.numbers)))
        unfold(self.position, method, budget, table, top, self.line, self.opened)
        return top

    def _transcript(self, call: Call[Any]) -> Transcript:
        """An engine that has been restarted must first repeat the search as far as the node."""
        kept, key = call.tables.transcripts, (self.position, self.method)
        last = self.numbers[-1]
        if key not in kept or kept[key].nodes < last:
            RecordTree(*key, last).serve(call)
        return kept[key]
