"""A whole tree on white, for paper."""

from pygame import Surface

from qubic.game.box import Box
from qubic.game.paint.assets import Assets
from qubic.game.screens.lab.paper import SHARP, margins, printed
from qubic.game.screens.lab.tree.camera import Camera
from qubic.game.screens.lab.tree.diagram import Diagram
from qubic.game.screens.lab.tree.drawing import Drawing, gutter
from qubic.game.text import common
from qubic.game.text.tree import captions, conditions
from qubic.game.ui.layout import Column, Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import GAP, LEAD, NOTE, READING, ROOM
from qubic.game.ui.widgets import Text

_WIDEST_PICTURE, _MOST_PIXELS = 16_000, 12_000_000


class _Whole(Widget):
    def __init__(self, diagram: Diagram, at: int) -> None:
        self._diagram, self._at = diagram, at

    def width(self, ruler: Ruler) -> float:
        return max(READING, gutter(ruler, NOTE) + self._diagram.width + GAP)

    def height(self, ruler: Ruler, width: float) -> float:
        return self._diagram.height

    def draw(self, pen: Pen, box: Box) -> None:
        diagram = self._diagram
        camera = Camera(box.cut_left(gutter(pen, NOTE))[1], diagram.width, diagram.height)
        Drawing(pen, diagram, camera, self._at).draw(box)


def picture(diagram: Diagram, assets: Assets, at: int, finished: bool = True) -> Surface:
    """The diagram after step `at`, of a search that may not have `finished`.

    At step -1 it is a blank exercise.
    """
    subject, root = diagram.subject, diagram.outline.root
    heading, legend = captions(subject.method.algorithm, root, at + 1, len(diagram.steps))
    note = common.sentences(legend, conditions(subject, finished))
    parts = Text(heading, LEAD, bold=True), _Whole(diagram, at), Text(note, NOTE, "muted")
    content, ruler = margins(Column(*parts, gap=ROOM)), Ruler(assets, SHARP)
    width = margins(Column(*parts[:2])).width(ruler)  # The note wraps.
    height = content.height(ruler, width)
    scale = min(SHARP, _WIDEST_PICTURE / width, (_MOST_PIXELS / width / height) ** 0.5)
    return printed(content, (width, height), assets, scale=scale)
