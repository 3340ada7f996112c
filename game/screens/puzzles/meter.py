"""Pictures of progress: a bar that fills as puzzles are solved, and the days of this week."""

from dataclasses import dataclass

from qubic.game.box import Box
from qubic.game.host import Element
from qubic.game.text import daily
from qubic.game.ui.layout import Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import GAP, NOTE, ROOM, TIGHT


@dataclass(frozen=True)
class Meter(Widget):
    """Decoration, for a text that gives the figures."""

    share: float

    def height(self, ruler: Ruler, width: float) -> float:
        return GAP

    def draw(self, pen: Pen, box: Box) -> None:
        pen.plate(box, pen.theme.control)
        if self.share:
            filled, _ = box.cut_left(max(box.height, self.share * box.width))
            pen.plate(filled, pen.theme.accent)


@dataclass(frozen=True)
class Week(Widget):
    """A disc for each day from Monday, with a tick if its puzzle was solved."""

    solved: tuple[bool, ...]
    today: int

    def height(self, ruler: Ruler, width: float) -> float:
        return min(2 * ROOM, width / len(self.solved) - TIGHT)

    def draw(self, pen: Pen, box: Box) -> None:
        theme, size, step = pen.theme, self.height(pen, box.width), box.width / len(self.solved)
        for day, solved in enumerate(self.solved):
            disc = Box(box.x + day * step, box.y, step, box.height).centred(size, size)
            if solved:
                pen.plate(disc, theme.accent, size / 2)
                pen.icon("tick", disc, theme.on_accent, 0.6 * size)
                continue
            is_today = day == self.today
            pen.plate(disc, theme.control, size / 2, theme.x if is_today else None, 1.5)
            ink = theme.text if is_today else theme.muted
            pen.text(daily.WEEKDAYS[day][0], disc, NOTE, ink, is_today, align="centre")

    def element(self, box: Box) -> Element | None:
        return Element("week", "img", daily.week(self.solved), box)
