"""The row of tabs that leads from one view of the lab to another."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from qubic.game.box import Box
from qubic.game.text import lab
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import FirstFit, Grow, Node, evenly
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import BODY, GAP, NOTE, SMALL, TARGET, TIGHT


@dataclass(frozen=True)
class _SlimTab(Button):
    """Underlined when chosen, so that it needs hardly more room than its name."""

    def width(self, ruler: Ruler) -> float:
        return max(TARGET, ruler.width_of(self.label, self.size, True) + 2)

    least_width = width

    def height(self, ruler: Ruler, width: float) -> float:
        return TARGET

    def draw(self, pen: Pen, box: Box) -> None:
        _, ink = self.colours(pen.theme)
        pen.text(self.label, box, self.size, ink, True, "centre")
        if self.checked:
            width = pen.width_of(self.label, self.size, True)
            pen.plate(box.centred(width, box.height - GAP).cut_bottom(3)[0], ink, 1.5)


def tab_row(current: str, show: Callable[[str], object], wide: bool) -> Node:
    """In the largest type that has room."""

    def row(kind: type[Button], size: float, gap: float, spare: float) -> Node:
        """A tab's share of the row is its letters and `spare` more."""
        tabs = (
            kind(
                f"view:{view}",
                label,
                partial(show, view),
                role="tab",
                group=lab.VIEWS_GROUP,
                checked=view == current,
                look="quiet",
                size=size,
            )
            for view, label in lab.VIEWS.items()
        )
        return evenly((Grow(tab, len(tab.label) + spare) for tab in tabs), gap)

    plated = (row(Button, size, TIGHT, 12) for size in ((BODY, NOTE) if wide else (NOTE,)))
    return FirstFit(*plated, row(_SlimTab, NOTE, TIGHT, 3), row(_SlimTab, SMALL, 0, 3))
