"""The key to the heat map, in one line."""

from dataclasses import dataclass

from qubic.game.box import Box
from qubic.game.text import analysis as text
from qubic.game.ui.layout import Grow, Node, Row, Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import ROOM, SMALL, TIGHT
from qubic.game.ui.widgets import Behind, Said, Text
from qubic.game.view import Heat
from qubic.game.view.heat import badge_colours, badge_edge

_SAMPLES = Heat("win", 1), Heat("draw"), Heat("loss"), Heat("estimate", 1)


@dataclass(frozen=True)
class Badge(Widget):
    """A value's label, as it looks on the board."""

    heat: Heat
    label: str

    def width(self, ruler: Ruler) -> float:
        return max(ROOM, ruler.width_of(self.label, SMALL, True) + 2 * TIGHT)

    def height(self, ruler: Ruler, width: float) -> float:
        return ROOM

    def draw(self, pen: Pen, box: Box) -> None:
        box, (ink, ground) = box.centred(self.width(pen), ROOM), badge_colours(pen.theme, self.heat)
        if self.heat.verdict == "estimate":
            pen.plate(box, ground, ROOM, badge_edge(pen.theme.outline, self.heat), 1)
        else:
            pen.plate(box, ground, 0)
        pen.text(self.label, box, SMALL, ink, True, "centre")


def short_key() -> Node:
    entries = (
        Row(Badge(heat, label), Text(word, SMALL, "muted"), gap=TIGHT)
        for heat in _SAMPLES
        for label, word in [text.KEY_WORDS[heat.verdict]]
    )
    return Behind(Said("legend", text.LEGEND), Row(*map(Grow, entries), gap=TIGHT))
