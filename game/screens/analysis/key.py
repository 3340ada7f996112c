"""The key to the heat map, in one line."""

from dataclasses import dataclass

from qubic.game.box import Box
from qubic.game.text import analysis as text
from qubic.game.ui.layout import Grow, Node, Row, Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import ROOM, SMALL, TIGHT
from qubic.game.ui.widgets import Behind, Said, Text
from qubic.game.view.heat import BADGE_INK, HEAT_COLOURS


@dataclass(frozen=True)
class Badge(Widget):
    """A value's label, as it looks on the board."""

    verdict: str
    label: str

    def width(self, ruler: Ruler) -> float:
        return max(ROOM, ruler.width_of(self.label, SMALL, True) + 2 * TIGHT)

    def height(self, ruler: Ruler, width: float) -> float:
        return ROOM

    def draw(self, pen: Pen, box: Box) -> None:
        box, colour = box.centred(self.width(pen), ROOM), HEAT_COLOURS[self.verdict]
        if self.verdict == "estimate":
            pen.plate(box, pen.theme.panel, ROOM, colour, 1)
        else:
            pen.plate(box, colour, 0)
        ink = pen.theme.text if self.verdict == "estimate" else BADGE_INK
        pen.text(self.label, box, SMALL, ink, True, "centre")


def short_key() -> Node:
    entries = (
        Row(Badge(verdict, label), Text(word, SMALL, "muted"), gap=TIGHT)
        for verdict, (label, word) in text.KEY_WORDS.items()
    )
    return Behind(Said("legend", text.LEGEND), Row(*map(Grow, entries), gap=TIGHT))
