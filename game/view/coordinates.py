"""The names of the columns, rows and layers. Zoomed in, they slide so as to stay in view."""

import math
from string import ascii_lowercase
from typing import NamedTuple

from pygame import FRect, Rect

from qubic.game.paint.looks import Look
from qubic.game.view.camera import clamp
from qubic.game.view.cells import layer_rect
from qubic.game.view.fitting import BASE_THICKNESS
from qubic.game.view.projection import FOOT, RIM, THICKNESS, Point
from qubic.game.view.stage import Stage


class _Name(NamedTuple):
    text: str
    place: Point
    end: Point
    """The far end of its column or row, towards which it may slide."""
    pointed: bool


def add_coordinates(stage: Stage, pointed: int | None) -> None:
    """Those of the cell `pointed` stand out."""
    projection, scale = stage.projection, stage.scale
    at = (-1, -1, -1) if pointed is None else projection.board.coordinates(pointed)
    size = clamp(0.27 * projection.cell_size, 11 * scale, 14 * scale)
    if projection.stacked:
        _round_stack(stage, size, at)
    elif projection.look is Look.DISCS:
        level, top = -RIM - 0.44 * FOOT, projection.board.height
        names = [
            _Name(
                str(x + 1),
                projection.point(x + 0.5, level, 0),
                projection.point(x + 0.5, top, 0),
                x == at[0],
            )
            for x in range(projection.board.width)
        ]
        _names(
            stage, names, clamp(0.28 * projection.pitch, 9 * scale, 20 * scale), projection.pitch
        )
    else:
        _round_trays(stage, size, at)


def _round_stack(stage: Stage, size: float, at: tuple[int, int, int]) -> None:
    """Columns and rows are named along the sides that face the eye, of the lowest layer in view."""
    projection, (width, height) = stage.projection.ground, stage.size
    board, across, up, point = projection.board, projection.across, projection.up, projection.point
    seen = [z for z, (_, y) in enumerate(projection.middles) if y < height]
    layer = 0 if stage.projection.rods else min(seen, default=board.depth - 1)
    rows = (0, board.height)[:: 1 if up[1] < 0 else -1]
    columns = (0, board.width)[:: 1 if across[1] < 0 else -1]
    letters = [
        (ascii_lowercase[x], [point(x + 0.5, y, layer) for y in rows], x == at[0])
        for x in range(board.width)
    ]
    numbers = [
        (str(y + 1), [point(x, y + 0.5, layer) for x in columns], y == at[1])
        for y in range(board.height)
    ]
    thickness = (BASE_THICKNESS if stage.projection.rods else THICKNESS) * projection.pitch
    cut_off = min(x for x, _ in projection.outline(0)) < 0
    indent = 2 * size if cut_off and not stage.projection.rods else 0
    for labels, along, away in ((letters, across, up), (numbers, up, across)):
        length = math.hypot(*along)
        out_x, out_y = -along[1] / length, along[0] / length
        if (out_x * away[0] + out_y * away[1] < 0) != (away[1] < 0):
            out_x, out_y = -out_x, -out_y
        shift = (
            out_x * (0.7 * size + 0.06 * projection.pitch),
            out_y * 0.7 * size + thickness * abs(out_y) ** 0.5,
        )
        names = [
            _Name(text, (x + shift[0], y + shift[1]), end, pointed)
            for text, ((x, y), end), pointed in labels
        ]
        _names(stage, names, size, length, indent, plated=layer > 0)
    if stage.projection.rods:
        return
    badge = min(1.7 * size, 0.95 * projection.rise)
    waist = projection.pitch**2 / max(abs(across[0]) / board.width, abs(up[0]) / board.height)
    # Beside the middle of a layer, and a little way from whichever corner juts out there.
    turn = math.atan2(-up[0], across[0])
    dodge = 0.7 * math.sin(4 * turn) * projection.cell_extent[1]
    for z, (x, middle) in enumerate(projection.middles):
        y = middle + dodge
        if -projection.rise / 2 < y < height + projection.rise / 2:
            left = x - waist / 2 - 0.12 * projection.pitch - 2.5 * size
            place = clamp(left, 0.7 * badge, width - badge), clamp(y, badge / 2, height - badge / 2)
            _badge(stage, z, place, badge, z == at[2])


def _round_trays(stage: Stage, size: float, at: tuple[int, int, int]) -> None:
    projection, scale = stage.projection, stage.scale
    board, window = projection.board, Rect((0, 0), stage.size)
    trays = [layer_rect(projection, layer) for layer in range(board.depth)]
    seen = [tray for tray in trays if tray.colliderect(window)]
    wooden = projection.look is Look.STONES
    away = (1 if wooden else 9) * scale
    size = min(size, max(9 * scale, 0.42 * projection.pitch)) if wooden else size
    for layer, tray in enumerate(trays):
        if tray not in seen:
            continue
        if board.is_cube:
            shown, badge = tray.clip(window), 19 * scale
            place = clamp(tray.centerx, shown.left + badge / 2, shown.right - badge / 2)
            _badge(
                stage, layer, (place, max(badge / 2, tray.top - 9 * scale)), badge, layer == at[2]
            )
        if not any(other.x == tray.x and other.y > tray.y for other in seen):
            xs = [projection.point(x + 0.5, 0, layer)[0] for x in range(board.width)]
            letters = [
                _Name(ascii_lowercase[n], (x, tray.bottom + away), (x, tray.top), n == at[0])
                for n, x in enumerate(xs)
            ]
            _names(stage, letters, size, projection.pitch)
        if not any(other.y == tray.y and other.x < tray.x for other in seen):
            ys = [projection.point(0, y + 0.5, layer)[1] for y in range(board.height)]
            numbers = [
                _Name(str(n + 1), (tray.left - away, y), (tray.right, y), n == at[1])
                for n, y in enumerate(ys)
            ]
            _names(stage, numbers, size, projection.pitch)


def _badge(stage: Stage, layer: int, place: Point, width: float, pointed: bool) -> None:
    """A layer's number is on a disc, which tells it from a row's."""
    theme = stage.theme
    ground, ink = (theme.text, theme.background) if pointed else (theme.control, theme.muted)
    stage.sprite("spot", place, width, ground)
    stage.text(str(layer + 1), place, max(0.64 * width, 8 * stage.scale), ink, bold=True)


def _names(
    stage: Stage,
    names: list[_Name],
    size: float,
    spacing: float,
    indent: float = 0,
    plated: bool = False,
) -> None:
    """Names that are `spacing` apart, leaving out some where they would collide.

    They keep `indent` clear on the left. One that has slid is on a plate, as all are if `plated`.
    """
    theme, palette = stage.theme, stage.palette
    window = FRect(indent, 0, stage.size[0] - indent, stage.size[1]).inflate(
        -0.9 * size, -0.9 * size
    )
    on_board = stage.projection.look in (Look.STONES, Look.DISCS)
    for text, place, end, pointed in names[:: math.ceil(0.85 * size / spacing)]:
        if window.collidepoint(place) and not plated:
            ink = theme.text if pointed and not on_board else palette.names
            stage.text(text, place, size, ink, pointed)
        elif part := window.inflate(-0.9 * size, -0.9 * size).clipline(place, end):
            plate = Rect(0, 0, 1.5 * size, 1.4 * size)
            plate.center = round(part[0][0]), round(part[0][1])
            stage.plate(plate, theme.panel, 0.4 * size)
            stage.text(text, plate.center, size, theme.text if pointed else theme.muted, pointed)
