"""What stands beside the tree: the marked node's board, and the algorithm's lines."""

from dataclasses import dataclass
from functools import lru_cache

from qubic.engine.lab.method import Method
from qubic.game.box import Box
from qubic.game.host import Element
from qubic.game.screens.lab import inks
from qubic.game.screens.lab.tree.study import Study
from qubic.game.text import tree
from qubic.game.ui.layout import Column, Grow, Node, Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import GAP, LINE_HEIGHT, NOTE, TIGHT
from qubic.game.ui.widgets import Picture, Text
from qubic.game.view.thumbnails import named_picture

_INDENT = 0.4
"""Of the type's size, for each leading space."""


@dataclass(frozen=True)
class Listing(Widget):
    """The algorithm, with its running lines lit."""

    lines: tuple[str, ...]
    running: tuple[int, ...]
    size: float

    def width(self, ruler: Ruler) -> float:
        return GAP + max(
            self._indent(line) + ruler.width_of(line.strip(), self.size, True)
            for line in self.lines
        )

    def height(self, ruler: Ruler, width: float) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT

    def draw(self, pen: Pen, box: Box) -> None:
        theme = pen.theme
        rows = box.centred(box.width, self.height(pen, box.width)).rows(len(self.lines))
        for index, (line, row) in enumerate(zip(self.lines, rows, strict=True)):
            if lit := index in self.running:
                pen.plate(row, inks.lit(theme), TIGHT)
            words = row.cut_left(self._indent(line))[1]
            pen.text(line.strip(), words, self.size, theme.text if lit else theme.muted, lit)

    def element(self, box: Box) -> Element | None:
        running = [self.lines[index].strip() for index in self.running]
        return Element("listing", "text", tree.running(running), box)

    def _indent(self, line: str) -> float:
        return GAP + (len(line) - len(line.lstrip())) * self.size * _INDENT


_named_picture = lru_cache(maxsize=2)(named_picture)


@dataclass(frozen=True)
class _NamedBoard(Picture):
    """With its coordinates, so that the sentences' moves can be found on it."""

    def draw(self, pen: Pen, box: Box) -> None:
        size = pen.pixels(box.width), pen.pixels(box.height)
        pen.image(_named_picture(self.position, pen.assets, pen.theme, size, pen.scale), box)


def listing(study: Study, size: float) -> Node:
    subject = study.subject
    method = subject.method if subject.numbers is None else Method(subject.method.algorithm)
    return Listing(*tree.listing(method, study.diagram.steps[study.at]), size)


def big_board(study: Study) -> Node:
    subject, line = study.subject, study.root.line_to(study.marked.path)
    moves = [subject.name(move) for move in line]
    return Column(
        Grow(_NamedBoard(subject.after(line), tree.board_label(moves), "node")),
        Text(tree.line(moves), NOTE, "muted", id="line", align="centre"),
        gap=TIGHT,
    )
