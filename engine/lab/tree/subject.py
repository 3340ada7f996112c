"""What a tree is the search of: a position, or a tree of numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from qubic.engine.lab.method import Method
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import MOST_LEVELS, Numbers, subtree
from qubic.engine.lab.tree.outline import readable_levels
from qubic.engine.notation.moves import move_name, parse_board, parse_position
from qubic.engine.rules.position import Position

DEFAULT_NODES = 2_000_000
EXAMPLE_MOVES = "a3 c3 b1 c1 a1"
"""A late 3x3 position whose small tree has cuts at both MAX and MIN."""


def example_position() -> Position:
    return parse_position(parse_board("3x3"), EXAMPLE_MOVES)


@dataclass(frozen=True)
class Subject:
    """If there are `numbers`, they are searched in place of the position."""

    position: Position
    method: Method
    numbers: Numbers | None = None
    seed: int | None = None
    """The one that made the numbers up."""

    def levels(self, root: Node) -> int:
        """How many levels to show at first."""
        return readable_levels(root) if self.numbers is None else MOST_LEVELS

    def move(self, node: Node) -> str | None:
        """The written move that leads to a node; None at the root, and in a tree of numbers."""
        if node.move is None or self.numbers is not None:
            return None
        return self.name(node.move)

    def name(self, move: int) -> str:
        return move_name(self.position.board, move)

    def given(self, node: Node) -> float | None:
        """The number written at a leaf of a tree of numbers."""
        here = None if self.numbers is None else subtree(self.numbers, node.path)
        return None if isinstance(here, tuple) else here

    def position_at(self, root: Node, node: Node) -> Position:
        return self.after(root.line_to(node.path))

    def after(self, line: Iterable[int]) -> Position:
        return reduce(Position.play, line, self.position)
