"""Where each shown node stands, and how it looks at a given step."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from math import inf
from typing import Literal, NamedTuple

from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.outline import Outline
from qubic.engine.lab.tree.story import Story
from qubic.engine.lab.tree.subject import Subject
from qubic.game.box import Box
from qubic.game.paint.assets import Assets
from qubic.game.text.tree import node_label, note, number, window_chip
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE

CHIP_PADDING = 9
CAPTION = 14
"""The height of the strip above a board, which names its move."""
_GAP = 10
_WIDE_FAN = 9
"""With more children than this, a parent stands above those that were searched."""
_BOARDS_REACH, _NUMBERS_REACH = 320, 500
_MEASURING_SCALE = 4
"""Large type is measured with little rounding, so its widths hold at any zoom."""


class Look(NamedTuple):
    phase: Literal["waiting", "open", "done", "pruned", "twin"]
    label: str = ""
    window: tuple[float, float] | None = None


class Diagram:
    """The tree in its own units: the ends of branches side by side, and parents centred above.

    A node has room for the widest thing that any step writes on it, so stepping moves nothing.
    """

    def __init__(self, subject: Subject, outline: Outline, assets: Assets) -> None:
        self.subject, self.outline = subject, outline
        self.steps = Story(outline, subject.method.algorithm).steps
        self.boards = subject.numbers is None
        self.side = 64 if self.boards else 46
        self.pitch = 142 if self.boards else 112
        self.value_size, self.window_size = BODY if self.boards else LEAD, BODY
        self._ruler = Ruler(assets, _MEASURING_SCALE)
        self._moments: dict[Node, list[int]] = {}
        for index, step in enumerate(self.steps):
            self._moments.setdefault(step.node, []).append(index)
        self._cut_at = {step.node: at for at, step in enumerate(self.steps) if step.kind == "cut"}
        self.boxes: dict[Node, Box] = {}
        self.parents: dict[Node, Node] = {}
        self._spans: dict[Node, tuple[float, float]] = {}
        self._measured: dict[object, tuple[float, float]] = {}
        self.width = self._place(outline.root, 0)
        self.levels = 1 + max(len(node.path) for node in self.boxes)
        self.height = self.levels * self.pitch

    def lean_to_choice(self) -> None:
        """Bring the root of a wide tree near enough to its chosen move that both can be seen."""
        last = self.steps[-1]
        if last.kind == "return" and last.child:
            box, reach = self.boxes[last.node], _BOARDS_REACH if self.boards else _NUMBERS_REACH
            away = self.boxes[last.child].centre[0] - box.centre[0]
            self.boxes[last.node] = box._replace(x=box.x + away - max(-reach, min(reach, away)))

    def look(self, node: Node, at: int) -> Look:
        """What is known of `node` once step `at` has been taken."""
        if node.state == "twin":
            skipped = self._moments[self.parents[node]][1] <= at
            return Look("twin" if skipped else "waiting")
        given = self.subject.given(node)
        written = "" if given is None else number(given)
        if node.state == "pruned":
            cutter = node
            while cutter.state == "pruned":
                cutter = self.parents[cutter]
            if self._cut_at[cutter] <= at:
                return Look("pruned", written)
        moments = self._moments.get(node, [])
        if not (taken := bisect_right(moments, at)):
            return Look("waiting", written)
        step = self.steps[moments[taken - 1]]
        windowed = self.subject.method.algorithm == "alphabeta" and step.kind != "leaf"
        window = (step.alpha, step.beta) if windowed else None
        if taken == len(moments) and node.value is not None:
            return Look("done", node_label(node), window)
        # The best so far is itself a bound only while the children's values bound it that way.
        inside = step.best is not None and (
            step.best > node.alpha if node.maximizing else step.best < node.beta
        )
        sign = "≥" if node.maximizing else "≤"
        return Look("open", f"{sign} {number(step.best or 0)}" if inside else "", window)

    def moments(self, node: Node) -> list[int]:
        """The steps that are at `node`."""
        return self._moments.get(node, [])

    def note(self, node: Node) -> str:
        return note(self.subject, node, self.outline.hidden(node))

    def origin(self, node: Node) -> Node | None:
        """The move that a twin mirrors, or the shown node that is or hides a table hit's source."""
        if node.twin_of is not None:
            return next(each for each in self.parents[node].children if each.move == node.twin_of)
        if node.source is None:
            return None
        origin = self.outline.root
        for move in node.source.line:
            children = self.outline.children(origin)
            origin = next((each for each in children if each.move == move), origin)
        return origin

    def between(self, left: float, right: float) -> Iterator[Node]:
        """The nodes of the subtrees that reach in between, parents first."""
        pending = [self.outline.root]
        while pending:
            node = pending.pop()
            start, end = self._spans[node]
            if start <= right and left <= end:
                yield node
                pending += reversed(self.outline.children(node))

    def extent(self, node: Node) -> Box:
        """Its box, widened for its labels."""
        box = self.boxes[node]
        return box.inset((box.width - self._widths(node, box.width)[1]) / 2, 0)

    def node_at(self, x: float, y: float) -> Node | None:
        return next((n for n, box in self.boxes.items() if box.inset(-4, -30).contains(x, y)), None)

    def _place(self, node: Node, left: float) -> float:
        """Place a subtree from `left`, and return where it ends."""
        children = self.outline.children(node)
        side = self.side * (0.72 if self.boards and node.state in ("pruned", "twin") else 1)
        width, room = self._widths(node, side)
        right = left + max(0, room - self.side - _GAP) / 2 * (len(children) == 1)
        for child in children:
            self.parents[child] = node
            right = self._place(child, right)
        right = max(right + (_GAP if len(children) > 1 else 0), left + room)
        if self.boards and len(children) > _WIDE_FAN:
            children = [child for child in children if child.nodes] or children
        ends = [self.boxes[child].centre[0] for child in children[:1] + children[-1:]]
        middle = max(sum(ends) / 2, left + room / 2)
        right = max(right, middle + room / 2)
        height = side + CAPTION * self.boards
        top = (len(node.path) + 0.5) * self.pitch - height / 2 - 3 * self.boards
        self.boxes[node] = Box(middle - width / 2, top, width, height)
        self._spans[node] = left, right
        return right

    def _widths(self, node: Node, side: float) -> tuple[float, float]:
        """Of the node's shape, and of that with its labels and a gap."""
        key = tuple(self.possible_looks(node)), self.note(node), side
        if key not in self._measured:
            self._measured[key] = self._measure(*key)
        return self._measured[key]

    def _measure(self, looks: tuple[Look, ...], note: str, side: float) -> tuple[float, float]:
        def widest(texts: list[str], size: float) -> float:
            return max((self._ruler.width_of(text, size, True) for text in set(texts)), default=0)

        value = widest([look.label for look in looks], self.value_size)
        windows = [window_chip(*look.window) for look in looks if look.window]
        width = side if self.boards else max(side, value + GAP)
        labels = max(value, widest(windows, self.window_size), widest([note], NOTE)) + CHIP_PADDING
        return width, max(width, labels) + (_GAP if self.boards or windows else _GAP / 2)

    def possible_looks(self, node: Node) -> list[Look]:
        """All that `node` must have room for. A subclass that changes `look` changes this too.

        A tree of numbers may be homework, so there a node's size must not hint at its result.
        """
        if self.boards:
            return [self.look(node, at) for at in self.moments(node)]
        if self.subject.given(node) is not None:
            return [self.look(node, -1)]
        longest = self._longest_given
        windows = product((-inf, longest), (inf, longest))
        return [Look("open", f"≥ {number(longest)}", window) for window in windows]

    @cached_property
    def _longest_given(self) -> float:
        given = (self.subject.given(node) for node in self.outline.root.walk())
        return max(
            (each for each in given if each is not None),
            key=lambda each: self._ruler.width_of(number(each), self.value_size, True),
            default=0,
        )
