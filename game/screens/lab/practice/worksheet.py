"""The lab's tree with a student's work on it, in place of a search's."""

from dataclasses import replace

from qubic.engine.lab.practice.exercise import Exercise
from qubic.engine.lab.practice.work import NUMBER_SLOTS, Stop, Work
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.outline import Outline
from qubic.game.box import Box
from qubic.game.paint.assets import Assets
from qubic.game.screens.lab import inks
from qubic.game.screens.lab.tree.area import TreeArea
from qubic.game.screens.lab.tree.diagram import Diagram, Look
from qubic.game.screens.lab.tree.drawing import Drawing
from qubic.game.text import practice
from qubic.game.ui.pen import Pen

_CHIP_HEIGHT, _CHIP_RISE = 23, 20
_LEAST_SCALE = 0.72
"""At which alpha and beta can be read, and a node tapped."""
_LEAST_FOR_EVERY_ROW = 0.54
"""It is worth going down to this if no row is then hidden."""


class Worksheet(Diagram):
    """It is laid out from the whole tree, and every node has room for any answer."""

    def __init__(self, exercise: Exercise, assets: Assets) -> None:
        self.exercise = exercise
        self.show(Work(), None, wrong=False)
        subject = exercise.using("minimax").subject
        super().__init__(subject, Outline(exercise.whole, exercise.whole.nodes), assets)

    def show(self, work: Work, stop: Stop | None, wrong: bool) -> None:
        self.work, self.stop, self.wrong = work, stop, wrong

    def look(self, node: Node, at: int) -> Look:
        value = self.work.worth(node)
        if self.work.marks_over(node.path):
            return Look("pruned", "" if node.children else practice.written(value))
        return Look("open" if value is None else "done", practice.written(value))

    def possible_looks(self, node: Node) -> list[Look]:
        if not node.children:
            return [self.look(node, 0)]
        windows = self.exercise.prunes
        return [
            Look("done", practice.written(each), (each, each) if windows else None)
            for each in self.exercise.values
        ]


class _Marked(Drawing):
    """Alpha and beta are boxes of their own, and the box in hand stands out."""

    def draw_node(self, node: Node, look: Look, box: Box) -> None:
        sheet, pen, scale = self.diagram, self.pen, self.camera.scale
        assert isinstance(sheet, Worksheet)
        theme = pen.theme
        in_hand = sheet.stop.slot if sheet.stop and sheet.stop.path == node.path else None
        ink = theme.error if sheet.wrong else theme.text
        if in_hand in ("value", "cut"):
            is_round = node.children and not sheet.boards
            radius = box.height / 2 if is_round else 9 * scale
            pen.plate(box.inset(-6 * scale), theme.panel, radius + 6 * scale, ink, 3 * scale)
        Drawing.draw_node(replace(self, marked=None), node, look, box)
        if not (sheet.exercise.prunes and node.children) or look.phase == "pruned":
            return
        size, middle = sheet.window_size, box.centre[0]
        for slot in NUMBER_SLOTS[:2]:
            value = sheet.work.shown(node.path, slot, sheet.stop)
            text = practice.chip(slot, value)
            width = max(38 * scale, pen.width_of(text, size * scale, True) + 9 * scale)
            left = middle - width - scale if slot == "alpha" else middle + scale
            top = box.y - (_CHIP_RISE + _CHIP_HEIGHT / 2) * scale
            chip = Box(left, top, width, _CHIP_HEIGHT * scale)
            if slot == in_hand:
                pen.plate(chip, inks.wash(theme, ink), 7 * scale, ink, 2.5 * scale)
                self.write(text, chip, size, ink)
            else:
                pen.plate(chip, theme.panel if value is None else theme.control, 7 * scale)
                self.write(text, chip, size, theme.muted if value is None else theme.text)


class WorkArea(TreeArea):
    def least_scale(self) -> float:
        every_row = self.camera.box.height / self.camera.height
        return every_row if _LEAST_FOR_EVERY_ROW <= every_row < _LEAST_SCALE else _LEAST_SCALE

    def companions(self) -> list[Node]:
        """Values come from the children, and a window from the parent."""
        sheet, node = self._study.diagram, self._study.marked
        assert isinstance(sheet, Worksheet)
        above = [sheet.parents[node]] if node.path else []
        stop, children = sheet.stop, node.children
        if stop and (stop.after or stop.slot == "value"):
            return [*above, children[0], children[stop.after - 1]]
        return children[:1] + above

    def drawing(self, pen: Pen, at: int, size: float) -> Drawing:
        return _Marked(**vars(super().drawing(pen, at, size)))

    def choose(self, node: Node) -> None:
        """The desk says where it has gone."""
        self._study.choose(node)
