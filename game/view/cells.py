"""The shapes of cells and layers."""

from functools import lru_cache

from pygame import Rect

from qubic.game.paint.looks import Look
from qubic.game.paint.theme import Colour
from qubic.game.view.camera import clamp
from qubic.game.view.projection import RIM, Point, Projection
from qubic.game.view.stage import Stage

_QUARTER_CIRCLE = (1.0, 0.0), (0.866, 0.5), (0.5, 0.866), (0.0, 1.0)


def cell_rect(projection: Projection, cell: int) -> Rect:
    """The pixels of a cell that faces the player. Neighbours meet exactly."""
    x, y, layer = projection.board.coordinates(cell)
    return facing_rect(projection, layer, x, y, x + 1, y + 1)


def layer_rect(projection: Projection, layer: int, rim: float = RIM) -> Rect:
    board = projection.board
    return facing_rect(projection, layer, -rim, -rim, board.width + rim, board.height + rim)


def facing_rect(
    projection: Projection, layer: int, x: float, y: float, far_x: float, far_y: float
) -> Rect:
    left, bottom = map(round, projection.point(x, y, layer))
    right, top = map(round, projection.point(far_x, far_y, layer))
    return Rect(left, top, right - left, bottom - top)


def tile_rect(projection: Projection, cell: int) -> Rect:
    rect, gap = cell_rect(projection, cell), max(1, round(0.07 * projection.pitch))
    return Rect(rect.x + gap // 2, rect.y + gap // 2, rect.width - gap, rect.height - gap)


def tile_side(projection: Projection) -> float:
    """A stacked tile's share of its cell's side. The grooves between rows never close up."""
    return clamp(1 - 2.6 / (projection.pitch * projection.squash), 0.8, 0.92)


def slanted(stage: Stage, centre: Point, width: float, height: float, radius: float) -> list[Point]:
    """A rounded rectangle in a layer's plane, anticlockwise from above. Lengths are in cells."""
    projection, (x, y) = stage.projection, centre
    offsets = _offsets(projection.across, projection.up, width, height, radius)
    return [(x + a, y + b) for a, b in offsets]


@lru_cache(maxsize=8)
def _offsets(across: Point, up: Point, width: float, height: float, radius: float) -> list[Point]:
    arc = _QUARTER_CIRCLE if radius else _QUARTER_CIRCLE[:1]
    flat = [
        (right * (width / 2 - radius + radius * a), far * (height / 2 - radius + radius * b))
        for right, far in ((1, 1), (-1, 1), (-1, -1), (1, -1))
        for a, b in arc[:: right * far]
    ]
    return [(a * across[0] + b * up[0], a * across[1] + b * up[1]) for a, b in flat]


def fill_cell(stage: Stage, cell: int, colour: Colour) -> None:
    """Colour a tile, a hole, or the base round a rod. A crossing has nothing to colour."""
    projection = stage.projection
    if projection.stacked:
        if projection.rods:
            cell %= projection.board.column_count
        radius = 0 if stage.rough or projection.pitch < 40 else 0.09
        side = tile_side(projection)
        stage.polygon(slanted(stage, projection.ground.centres[cell], side, side, radius), colour)
    elif projection.look is Look.DISCS:
        stage.sprite("spot", projection.centres[cell], 0.82 * projection.pitch, colour)
    elif projection.look is not Look.STONES:
        stage.plate(tile_rect(projection, cell), colour, 0.13 * projection.pitch)


def outline_cell(stage: Stage, cell: int, colour: Colour, width: float, inset: float = 0) -> None:
    """A border round a cell, `inset` cells inside the usual one."""
    projection = stage.projection
    centre, pitch = projection.centres[cell], projection.pitch
    if projection.rods or projection.look in (Look.STONES, Look.DISCS):
        size = round(projection.piece_size * (1.12 - 2 * inset) + width)
        rect = Rect(round(centre[0] - size / 2), round(centre[1] - size / 2), size, size)
        stage.plate(rect, colour, size, width)
    elif projection.stacked:
        side = tile_side(projection) - 2 * inset
        stage.loop(slanted(stage, centre, side, side, 0), colour, width)
    else:
        rect = tile_rect(projection, cell).inflate(-2 * inset * pitch, -2 * inset * pitch)
        stage.plate(rect, colour, 0.13 * pitch, width)
