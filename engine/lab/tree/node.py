"""What a search did at one position."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal, NamedTuple

from qubic.engine.lab.tree.numbers import Path

State = Literal["searched", "pruned", "twin", "unfinished", "unreached"]
Bound = Literal["exact", "lower", "upper"]


class Counts(NamedTuple):
    nodes: int
    cutoffs: int
    hits: int


class Source(NamedTuple):
    """The node that put an entry in the table. It is on the same level, in the same round."""

    number: int
    line: tuple[int, ...]
    """The moves from the root."""
    mirrored: bool
    """Whether they lead to a mirror image of the position, and not to the position itself."""


@dataclass(eq=False)
class Node:
    """Only a `searched` node has a value. The last two states are those of a run cut short.

    A `twin` is a move that symmetry skips. Twins come after their siblings.
    """

    path: Path
    move: int | None = None
    state: State = "unreached"
    alpha: float = -inf
    beta: float = inf
    """The window with which the search came in."""
    value: float | None = None
    bound: Bound = "exact"
    nodes: int = 0
    """The positions visited here and below."""
    cutoffs: int = 0
    cut: bool = False
    """Whether alpha reached beta at this very node."""
    children: list[Node] = field(default_factory=list)
    """Empty for a leaf, and for a node that has yet to be unfolded."""
    number: int = 0
    """Its place in the order of visits, from 1 and over all rounds; 0 if it wasn't visited."""
    hits: int = 0
    """The table's, here and below."""
    twins: int = 0
    """The moves that symmetry skipped, here and below."""
    source: Source | None = None
    """Where its value came from, if the table answered it."""
    twin_of: int | None = None
    """The sibling's move that a twin mirrors."""
    favoured: bool = False
    """Whether it is tried first because it was the best move last time."""
    round: int = 0
    """At a root, which round of deepening it is, and so its depth; 0 without deepening."""
    earlier: tuple[Node, ...] = ()
    """At a root, those of the rounds before."""

    @property
    def total(self) -> Counts:
        """Its counts, and those of the rounds before."""
        rounds = [(each.nodes, each.cutoffs, each.hits) for each in (*self.earlier, self)]
        return Counts(*map(sum, zip(*rounds, strict=True)))

    @property
    def maximizing(self) -> bool:
        return len(self.path) % 2 == 0

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, path: Path) -> Node | None:
        node = self
        for index in path:
            if index >= len(node.children):
                return None
            node = node.children[index]
        return node

    def line_to(self, path: Path) -> tuple[int, ...]:
        """The moves that lead from here along `path`."""
        node, moves = self, []
        for index in path:
            node = node.children[index]
            assert node.move is not None
            moves.append(node.move)
        return tuple(moves)

    def to_record(self, name: Callable[[int], object] = int) -> dict[str, Any]:
        """Plain data for JSON, with moves as `name` gives them, and None for an infinity."""
        fields = {key: value for key, value in vars(self).items() if key != "earlier"}
        source = self.source
        return fields | {
            "path": list(self.path),
            "move": None if self.move is None else name(self.move),
            "alpha": None if self.alpha == -inf else self.alpha,
            "beta": None if self.beta == inf else self.beta,
            "children": [child.to_record(name) for child in self.children],
            "source": source and source._asdict() | {"line": [*map(name, source.line)]},
            "twin_of": None if self.twin_of is None else name(self.twin_of),
        }
