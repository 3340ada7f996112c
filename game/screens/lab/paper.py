"""Lays something out off the screen, as a picture to keep."""

from pygame import Surface

from qubic.game.box import Box
from qubic.game.paint.assets import Assets
from qubic.game.paint.theme import LIGHT
from qubic.game.ui.layout import Node, Pad
from qubic.game.ui.pen import Pen
from qubic.game.ui.style import ROOM, WIDE

SHARP = 2
"""Pixels to a layout unit."""


def margins(content: Node) -> Node:
    return Pad(content, WIDE, ROOM)


def printed(
    content: Node,
    size: tuple[float, float],
    assets: Assets,
    scale: float = SHARP,
) -> Surface:
    """`size` is in layout units. The light theme's ground is white, which suits paper."""
    page = Box(0, 0, *size)
    surface = Surface((round(page.width * scale), round(page.height * scale)))
    surface.fill(LIGHT.panel)
    pen = Pen(assets, scale, surface, LIGHT)
    for widget, box in content.place(pen, page):
        widget.draw(pen, box)
    return surface
