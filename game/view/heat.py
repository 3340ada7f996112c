"""A heat map of moves. A proof has a solid badge with corners, and an estimate a round one."""

from collections.abc import Iterable

from pygame import Rect

from qubic.game.paint.looks import Look
from qubic.game.paint.theme import Colour, Theme, mix
from qubic.game.view.cells import fill_cell
from qubic.game.view.projection import Point
from qubic.game.view.scene import Heat, Mark
from qubic.game.view.stage import Stage

_COLOURS: dict[str, Colour] = {
    "win": (88, 232, 128),
    "draw": (206, 212, 228),
    "loss": (255, 128, 144),
    "estimate": (64, 214, 112),
}
_INK = (10, 14, 26)
SHAPES: dict[str, tuple[Point, ...]] = {
    "win": ((0, -0.55), (0.6, 0.45), (-0.6, 0.45)),
    "draw": ((-0.42, -0.42), (0.42, -0.42), (0.42, 0.42), (-0.42, 0.42)),
    "loss": ((0, 0.55), (-0.6, -0.45), (0.6, -0.45)),
}
"""What stands for a proof where its text has no room: corners about a centre, for a size of 1."""

_SLOW_WIN, _SLOW_LOSS = (186, 232, 200), (255, 224, 92)
_SURFACES = {"win": (30, 190, 96), "draw": (150, 158, 180), "loss": (214, 36, 76)}
_SHARES = {"win": (0.55, 0.9), "draw": (0.5, 0.5), "loss": (0.34, 0.7), "estimate": (0, 0.8)}
"""How much of a cell's colour is its heat's, at no warmth and at full warmth."""
_IN_A_BADGE = 0.45
_ON_WOOD = (0, 150, 80)
_LEAST_ON_WOOD = 0.15
_LOSS_ON_LIGHT = (172, 40, 56)


def badge_colours(theme: Theme, heat: Heat) -> tuple[Colour, Colour]:
    """Those of a value's text and of its badge."""
    if heat.verdict == "estimate":
        return theme.text, mix(theme.panel, _COLOURS["estimate"], _IN_A_BADGE * heat.warmth)
    slow = {Heat("win", 0): _SLOW_WIN, Heat("loss", 1): _SLOW_LOSS}
    return _INK, slow.get(heat, _COLOURS[heat.verdict])


def badge_edge(plain: Colour, heat: Heat) -> Colour:
    """That of an estimate."""
    return mix(plain, _COLOURS["estimate"], heat.warmth)


def add_heat(stage: Stage, marks: Iterable[Mark]) -> None:
    """Colour what lies under each move: its tile, its crossing or its rod's foot.

    A coloured hole would pass for a disc, so there the badges say it all.
    """
    projection, palette = stage.projection, stage.palette
    for mark in marks:
        if (heat := mark.heat) is None or projection.look is Look.DISCS:
            continue
        least, most = _SHARES[heat.verdict]
        share = least + (most - least) * heat.warmth
        colour = _SURFACES.get(heat.verdict, _COLOURS["estimate"])
        if heat == Heat("loss", 1):
            colour = _SLOW_LOSS
        if projection.look is not Look.STONES:
            if share:
                fill_cell(stage, mark.cell, mix(palette.tiles[0], colour, share))
        elif heat.verdict in ("estimate", "win") and share >= _LEAST_ON_WOOD:
            size = (0.22 + 0.85 * share) * projection.pitch
            alpha = round(110 + 150 * share)
            stage.sprite("spot", projection.centres[mark.cell], size, _ON_WOOD, alpha)


def add_shape(stage: Stage, heat: Heat, centre: Point, size: float) -> None:
    """A proof without its text. A loss is quiet, since most moves may be."""
    x, y = centre
    ink, ground = badge_colours(stage.theme, heat)
    layers = [(size + 3 * stage.scale, ink), (size, ground)]
    if heat == Heat("loss", 0):
        light = stage.projection.look is Look.STONES or not stage.theme.dark
        layers = [(0.9 * size, _LOSS_ON_LIGHT if light else ground)]
    for grown, colour in layers:
        stage.polygon([(x + a * grown, y + b * grown) for a, b in SHAPES[heat.verdict]], colour)


def add_badge(stage: Stage, heat: Heat, plate: Rect) -> None:
    """What a value's text is written on."""
    ink, ground = badge_colours(stage.theme, heat)
    if heat.verdict == "estimate":
        stage.plate(plate, ground, plate.height)
        stage.plate(plate, badge_edge(stage.palette.faint, heat), plate.height, 1.2 * stage.scale)
    else:
        stage.block(plate.inflate(2 * round(stage.scale), 2 * round(stage.scale)), ink)
        stage.block(plate, ground)
