"""The rounds of iterative deepening, side by side, each with the nodes that it took."""

from collections.abc import Callable, Sequence
from functools import partial

from qubic.engine.lab.tree import node as trees
from qubic.game.box import Box
from qubic.game.text import techniques, words
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Node, Placed, evenly
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import NOTE, TARGET, TIGHT


class Rounds(Node):
    """As many as have room, around the one that is shown."""

    def __init__(
        self, roots: Sequence[trees.Node], shown: trees.Node, show: Callable[[int], object]
    ) -> None:
        self._at = roots.index(shown)
        self._buttons = [
            Button(
                f"round:{root.round}",
                techniques.round_label(root),
                partial(show, root.round),
                text=techniques.round_name(root.round),
                detail=words.nodes(root.nodes),
                role="radio",
                group=techniques.ROUNDS,
                checked=root is shown,
                size=NOTE,
            )
            for root in roots
        ]

    def height(self, ruler: Ruler, width: float) -> float:
        return TARGET

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        widest = max(each.width(ruler) for each in self._buttons)
        count = max(3, int(box.width // widest))
        first = max(0, min(self._at - count // 2, len(self._buttons) - count))
        return evenly(self._buttons[first : first + count], TIGHT).place(ruler, box)
