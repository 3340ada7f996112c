"""Each look's two pieces, drawn around the origin with a radius of 1."""

from qubic.engine.rules.position import Side
from qubic.game.paint.looks import Look
from qubic.game.paint.palette import WHITE, Palette
from qubic.game.paint.theme import DARK, Colour, mix
from qubic.picture.markup import element

_BLACK = (0, 0, 0)


def piece_id(look: Look, side: Side) -> str:
    """The same id is always the same drawing, since a page may hold many pictures."""
    return f"qubic-{look.piece(side)}"


def definitions(look: Look, palette: Palette) -> str:
    return element("defs", *(_piece(look, side, palette) for side in Side))


def _piece(look: Look, side: Side, palette: Palette) -> str:
    name = piece_id(look, side)
    colour = palette.sides[side] if look is Look.STONES else (DARK.x, DARK.o)[side]
    light = 0.3 if look is Look.STONES else 0.55
    shades = {0: mix(colour, WHITE, light), 0.5: colour, 1: mix(colour, _BLACK, 0.3)}
    stops = (element("stop", offset=at, stop_color=shade) for at, shade in shades.items())
    gradient = element(
        "radialGradient",
        *stops,
        id=f"{name}-light",
        gradientUnits="userSpaceOnUse",
        cx=-0.35,
        cy=-0.5,
        r=1.6,
    )
    shadow = element("g", _shape(look, side, palette.shadow), transform="translate(.04 .12)")
    parts = [element("g", shadow, opacity=0.4), _shape(look, side, f"url(#{name}-light)")]
    if look is Look.DISCS:
        emblem = _shape(Look.TILES, side, mix(colour, _BLACK, 0.4))
        parts.append(element("g", emblem, transform="scale(.5)"))
    return gradient + element("g", *parts, id=name)


def _shape(look: Look, side: Side, paint: str | Colour) -> str:
    if look is Look.TILES and side is Side.X:
        bars = "M-.64-.64 .64 .64M-.64 .64 .64-.64"
        return element("path", d=bars, stroke=paint, stroke_width=0.5, stroke_linecap="round")
    if look is Look.TILES:
        return element("circle", r=0.7, fill="none", stroke=paint, stroke_width=0.5)
    if look is Look.BEADS and side is Side.O:
        return element("rect", x=-0.85, y=-0.85, width=1.7, height=1.7, rx=0.45, fill=paint)
    return element("circle", r=1, fill=paint)
