"""The colours of charts and trees. Both are drawn on a panel."""

from qubic.engine.lab.experiments.curves import Style
from qubic.game.paint.theme import Colour, Theme, mix


def series(theme: Theme, style: Style) -> Colour:
    return {"first": theme.x, "second": theme.o, "ceiling": theme.outline, "floor": theme.muted}[
        style
    ]


def scatter(theme: Theme, style: Style) -> Colour:
    """Single measurements, behind their mean."""
    return mix(theme.panel, series(theme, style), 0.7)


def wash(theme: Theme, ink: Colour) -> Colour:
    """The inside of a shape whose edge is `ink`."""
    return mix(theme.panel, ink, 0.12)


def band(theme: Theme, side: Colour) -> Colour:
    """Behind a level of a tree."""
    return mix(theme.panel, side, 0.045)


def branch(theme: Theme, reached: bool) -> Colour:
    """An edge of a tree. One that is pruned, or still to come, is also thinner."""
    return theme.muted if reached else theme.outline


def reuse(theme: Theme) -> Colour:
    """A table hit or a twin, whose value was found elsewhere."""
    return (196, 167, 255) if theme.dark else (109, 52, 196)


def lit(theme: Theme) -> Colour:
    """Behind the running lines of a listing."""
    return mix(theme.panel, theme.accent, 0.24)
