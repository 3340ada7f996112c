"""A heat map of moves. A proof has a solid badge with corners, and an estimate a round one."""

from collections.abc import Iterable

from pygame import Rect

from qubic.engine.rules.position import Position
from qubic.game.paint.theme import Colour, mix
from qubic.game.view.cells import fill_cell
from qubic.game.view.furniture import add_socket
from qubic.game.view.looks import Look
from qubic.game.view.projection import Point
from qubic.game.view.scene import Heat, Mark
from qubic.game.view.stage import Stage

HEAT_COLOURS: dict[str, Colour] = {
    "win": (88, 232, 128),
    "draw": (206, 212, 228),
    "loss": (255, 128, 144),
    "estimate": (64, 214, 112),
}
BADGE_INK = (10, 14, 26)
SHAPES: dict[str, tuple[Point, ...]] = {
    "win": ((0, -0.55), (0.6, 0.45), (-0.6, 0.45)),
    "draw": ((-0.42, -0.42), (0.42, -0.42), (0.42, 0.42), (-0.42, 0.42)),
    "loss": ((0, 0.55), (-0.6, -0.45), (0.6, -0.45)),
}
"""What stands for a proof where its text has no room: corners about a centre, for a size of 1."""

_SURFACES = {"win": (30, 190, 96), "draw": (150, 158, 180), "loss": (214, 36, 76)}
_SHARES = {"win": 0.9, "draw": 0.5, "loss": 0.34}
_HOTTEST_ESTIMATE = 0.8
_ON_WOOD = (0, 150, 80)
_LOSS_ON_LIGHT = (172, 40, 56)
_IN_A_HOLE = 0.5
"""A hole that was fully coloured would pass for a disc."""


def add_heat(stage: Stage, position: Position, marks: Iterable[Mark]) -> None:
    """Colour what lies under each move: its tile, its crossing, its column or its rod's foot."""
    projection, palette = stage.projection, stage.palette
    for mark in marks:
        if (heat := mark.heat) is None:
            continue
        colour = _SURFACES.get(heat.verdict, HEAT_COLOURS["estimate"])
        share = _SHARES.get(heat.verdict, _HOTTEST_ESTIMATE * heat.warmth)
        if not share:
            continue
        if projection.look is Look.DISCS:
            for cell in projection.board.column(mark.cell):
                if position.owner(cell) is None:
                    fill_cell(stage, cell, mix(palette.tiles[0], colour, _IN_A_HOLE * share))
                    add_socket(stage, cell)
        elif projection.look is not Look.STONES:
            fill_cell(stage, mark.cell, mix(palette.tiles[0], colour, share))
        elif heat.verdict in ("estimate", "win"):
            size = (0.22 + 0.85 * share) * projection.pitch
            alpha = round(110 + 150 * share)
            stage.sprite("spot", projection.centres[mark.cell], size, _ON_WOOD, alpha)


def add_shape(stage: Stage, heat: Heat, centre: Point, size: float) -> None:
    """A proof without its text. A loss is quiet, since most moves may be."""
    x, y = centre
    layers = [(size + 3 * stage.scale, BADGE_INK), (size, HEAT_COLOURS[heat.verdict])]
    if heat.verdict == "loss":
        light = stage.projection.look is Look.STONES or not stage.theme.dark
        layers = [(0.9 * size, _LOSS_ON_LIGHT if light else HEAT_COLOURS["loss"])]
    for grown, colour in layers:
        stage.polygon([(x + a * grown, y + b * grown) for a, b in SHAPES[heat.verdict]], colour)


def add_badge(stage: Stage, heat: Heat, plate: Rect) -> None:
    """What a value's text is written on."""
    if heat.verdict == "estimate":
        edge = mix(stage.palette.faint, HEAT_COLOURS["estimate"], heat.warmth)
        stage.plate(plate, stage.theme.panel, plate.height)
        stage.plate(plate, edge, plate.height, 1.2 * stage.scale)
    else:
        stage.block(plate.inflate(2 * round(stage.scale), 2 * round(stage.scale)), BADGE_INK)
        stage.block(plate, HEAT_COLOURS[heat.verdict])
