"""The board's own colours."""

from functools import cache
from typing import NamedTuple

from qubic.engine.rules.position import Side
from qubic.game.paint.looks import Look
from qubic.game.paint.theme import Colour, Theme

WHITE = (255, 255, 255)
LINE_ON_WOOD, RING_ON_WOOD = (232, 24, 48), (0, 132, 255)
"""What a screen points out among black and white stones."""


class Palette(NamedTuple):
    """Where there are two colours for the sides, X's comes first."""

    glow: Colour
    """The pool of light behind the board."""
    body: Colour
    """A slab, a tray, a frame or the wood."""
    rim: Colour
    edges: tuple[Colour, Colour]
    """The body's side in light and in shade."""
    tiles: tuple[Colour, Colour]
    """An empty cell at the front and at the back."""
    tints: tuple[Colour, Colour]
    """A cell under a piece."""
    lit: Colour
    """The cell that is pointed at."""
    rod: Colour
    shadow: Colour
    shadow_alpha: int
    sides: tuple[Colour, Colour]
    """Strokes and marks."""
    ink: Colour
    """Strokes and marks of neither side."""
    faint: Colour
    """A line with no piece on it."""
    casing: Colour | None
    """The border of a stroke, where the board alone would not set it off."""
    ghost_edges: tuple[Colour, Colour]
    blaze: tuple[Colour, Colour]
    """The glow of a win."""
    names: Colour
    """Coordinates."""

    def of(self, side: Side | None) -> Colour:
        return self.ink if side is None else self.sides[side]


_BRIGHT_SIDES = (255, 184, 72), (88, 218, 236)
_DEEP_SIDES = (200, 94, 0), (0, 130, 168)

_DARK = Palette(
    glow=(26, 36, 76),
    body=(24, 32, 72),
    rim=(88, 108, 190),
    edges=((52, 66, 134), (30, 39, 86)),
    tiles=((50, 65, 130), (39, 51, 108)),
    tints=((104, 84, 104), (38, 92, 148)),
    lit=(68, 88, 166),
    rod=(206, 216, 246),
    shadow=(4, 6, 22),
    shadow_alpha=170,
    sides=_BRIGHT_SIDES,
    ink=(240, 244, 255),
    faint=(112, 128, 190),
    casing=None,
    ghost_edges=_BRIGHT_SIDES,
    blaze=((255, 164, 40), (50, 204, 240)),
    names=(150, 162, 200),
)

_LIGHT = Palette(
    glow=(216, 225, 250),
    body=(194, 206, 240),
    rim=(150, 167, 220),
    edges=((150, 167, 222), (116, 135, 200)),
    tiles=((255, 255, 255), (241, 245, 255)),
    tints=((255, 235, 200), (194, 237, 247)),
    lit=(218, 228, 255),
    rod=(128, 144, 196),
    shadow=(40, 52, 110),
    shadow_alpha=95,
    sides=_DEEP_SIDES,
    ink=(28, 36, 68),
    faint=(150, 163, 204),
    casing=None,
    ghost_edges=_DEEP_SIDES,
    blaze=((255, 160, 20), (20, 186, 226)),
    names=(80, 92, 128),
)

_BLACK, _WOOD = (24, 20, 18), (226, 182, 112)


@cache
def palette_for(theme: Theme, look: Look = Look.TILES) -> Palette:
    palette = _DARK if theme.dark else _LIGHT
    if look is Look.STONES:
        return palette._replace(
            body=(214, 166, 96),
            rim=(242, 208, 148),
            edges=((150, 102, 48), (92, 60, 24)),
            tiles=((234, 194, 126), (218, 171, 100)),
            tints=(_WOOD, _WOOD),
            lit=_WOOD,
            shadow=(56, 30, 4),
            shadow_alpha=190,
            sides=(_BLACK, WHITE),
            ink=(150, 20, 20),
            faint=(168, 108, 52),
            casing=_BLACK,
            ghost_edges=(_BLACK, (70, 56, 42)),
            blaze=((255, 96, 30), (255, 96, 30)),
            names=(84, 54, 20),
        )
    if look is Look.BEADS:
        return palette._replace(casing=(10, 16, 48) if theme.dark else WHITE)
    if look is Look.DISCS:
        holes = (11, 16, 38) if theme.dark else (244, 247, 255)
        return palette._replace(
            body=(32, 72, 196),
            rim=(96, 138, 244),
            edges=((24, 54, 156), (16, 38, 118)),
            tiles=(holes, holes),
            tints=(holes, holes),
            lit=(30, 42, 88) if theme.dark else (212, 224, 255),
            faint=(104, 136, 220),
            casing=(10, 16, 48) if theme.dark else WHITE,
            names=(214, 226, 255),
        )
    return palette
