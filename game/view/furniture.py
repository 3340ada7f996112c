"""The empty board: stacked slabs, the base of the rods, trays of tiles, wood, or a frame."""

import math
import random
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from qubic.game.paint.assets import SurfaceCache
from qubic.game.paint.looks import Look
from qubic.game.paint.palette import WHITE
from qubic.game.paint.theme import Colour, mix
from qubic.game.view.cells import (
    cell_rect,
    facing_rect,
    fill_cell,
    layer_rect,
    slanted,
    tile_rect,
    tile_side,
)
from qubic.game.view.fitting import BASE_THICKNESS, WOOD_MARGIN
from qubic.game.view.projection import FOOT, RIM, THICKNESS
from qubic.game.view.stage import Stage

_GRAIN_SAMPLES = 400
_sockets = SurfaceCache(600_000)


def add_furniture(stage: Stage, labelled: bool = True) -> None:
    """With `labelled`, a wooden board has a margin for its coordinates."""
    projection = stage.projection
    if projection.rods:
        _base(stage)
    elif projection.stacked:
        for layer in range(projection.board.depth):
            _slab(stage, layer, THICKNESS)
    elif projection.look is Look.DISCS:
        _frame(stage)
    elif projection.look is Look.STONES:
        _wood(stage, round(WOOD_MARGIN * stage.scale * labelled))
    else:
        _trays(stage)


def _slab(stage: Stage, layer: int, thickness: float) -> None:
    projection, palette = stage.projection.ground, stage.palette
    board, middle = projection.board, projection.middles[layer]
    border, radius = (0, 0) if stage.rough else (0.05, 0.15)
    outline = slanted(stage, middle, board.width + 2 * border, board.height + 2 * border, radius)
    drop = thickness * projection.pitch
    for index, end in enumerate(outline):
        start = outline[index - 1]
        if end[0] > start[0]:  # The outline runs anticlockwise, so this side faces the eye.
            run, fall = end[0] - start[0], (end[1] - start[1]) / projection.squash
            colour = mix(*palette.edges, 0.5 + 0.5 * fall / math.hypot(run, fall))
            under = (end[0], end[1] + drop), (start[0], start[1] + drop)
            stage.polygon((start, end, *under), colour)
    # Rows darken towards the back, and are all alike when they run away from the eye.
    facing = -projection.up[1] / (projection.pitch * projection.squash)
    shades = [
        _shade(palette.tiles, round(4 + facing * (8 * row / (board.height - 1) - 4)))
        for row in range(board.height)
    ]
    if stage.rough:
        _strips(stage, layer, shades)
    else:
        stage.polygon(outline, palette.body)
        for row, shade in enumerate(shades):
            for column in range(board.width):
                fill_cell(stage, board.index(column, row, layer), shade)
    for index, end in enumerate(outline):
        stage.line(outline[index - 1], end, palette.rim, 0.7 * stage.scale)


def _strips(stage: Stage, layer: int, shades: list[Colour]) -> None:
    """Whole rows with grooves across them, which are fewer shapes than its tiles."""
    projection = stage.projection.ground
    width, height, point = projection.board.width, projection.board.height, projection.point
    lefts, rights = ([point(x, y, layer) for y in range(height + 1)] for x in (0, width))
    fronts, backs = ([point(x, y, layer) for x in range(width + 1)] for y in (0, height))
    for row, shade in enumerate(shades):
        stage.polygon((lefts[row], rights[row], rights[row + 1], lefts[row + 1]), shade)
    area = (1 - tile_side(projection)) * projection.pitch**2 * projection.squash
    for starts, ends, along in ((lefts, rights, projection.across), (fronts, backs, projection.up)):
        for start, end in zip(starts[1:-1], ends[1:-1], strict=True):
            stage.line(start, end, stage.palette.body, area / math.hypot(*along) - 0.5)


@lru_cache(maxsize=64)
def _shade(ends: tuple[Colour, Colour], eighths: int) -> Colour:
    return mix(*ends, eighths / 8)


def _base(stage: Stage) -> None:
    projection, palette = stage.projection, stage.palette
    _slab(stage, 0, BASE_THICKNESS)
    size, squash = 0.42 * projection.piece_size, projection.squash
    for foot in projection.ground.centres[: projection.board.column_count]:
        stage.sprite("spot", foot, size, palette.body, squash=squash)


def _trays(stage: Stage) -> None:
    projection, palette = stage.projection, stage.palette
    board, pitch = projection.board, projection.pitch
    drop = max(1, round(0.05 * pitch))
    for layer in range(board.depth):
        tray, radius = layer_rect(projection, layer, RIM - 0.06), 0.24 * pitch
        stage.plate(tray.move(0, drop), palette.edges[0], radius)
        stage.plate(tray, palette.body, radius)
        stage.plate(tray, palette.rim, radius, 0.7 * stage.scale)
    visible = Rect((0, 0), stage.size).inflate(pitch + 2, pitch + 2)
    lip = mix(palette.body, palette.shadow, 0.5 if stage.theme.dark else 0.16)
    for cell, centre in enumerate(projection.centres):
        if visible.collidepoint(centre):
            if pitch > 60 * stage.scale:
                stage.plate(tile_rect(projection, cell).move(0, drop // 2), lip, 0.13 * pitch)
            row = cell // board.width % board.height
            fill_cell(stage, cell, _shade(palette.tiles, round(8 * row / (board.height - 1))))


def _wood(stage: Stage, margin: int) -> None:
    projection, palette = stage.projection, stage.palette
    board, pitch = projection.board, projection.pitch
    top = layer_rect(projection, 0, RIM if margin else 0).inflate(2 * margin, 2 * margin)
    radius = max(2, round(0.016 * top.width))
    stage.plate(top.move(0, min(5 * stage.scale, 0.13 * pitch)), palette.edges[0], radius)
    stage.plate(top, palette.body, radius)
    bevel = 2 * math.ceil(0.34 * radius)
    stage.stripes(_grain(palette.tiles), top.inflate(-bevel, -bevel))
    stage.plate(top, palette.rim, radius, bevel / 2)
    grid = facing_rect(projection, 0, 0.5, 0.5, board.width - 0.5, board.height - 0.5)
    fine, ink = max(1, round(0.028 * pitch)), mix(palette.edges[1], palette.body, 0.16)
    for x in range(board.width):
        left = round(projection.centres[x][0] - fine / 2)
        stage.block(Rect(left, grid.top, fine, grid.height), ink)
    for y in range(board.height):
        level = round(projection.centres[y * board.width][1] - fine / 2)
        stage.block(Rect(grid.left, level, grid.width, fine), ink)
    stage.plate(grid.inflate(2 * fine, 2 * fine), palette.edges[1], 0, 1.7 * fine)
    for x in _stars(board.width):
        for y in _stars(board.height):
            middles = (2 * x + 1 == board.width) + (2 * y + 1 == board.height)
            if middles != 1 or min(board.sides) > 15:
                centre = projection.centres[board.index(x, y)]
                stage.sprite("spot", centre, 0.22 * pitch, palette.edges[1])


def _stars(side: int) -> list[int]:
    """The lines that carry a Go board's dots."""
    edge = 3 if side > 11 else 2
    return [edge, side - 1 - edge] + [side // 2] * (side % 2)


@lru_cache(maxsize=1)
def _grain(shades: tuple[Colour, Colour]) -> Surface:
    """A cut across straight-grained wood: broad bands, and growth rings of uneven width."""
    row, chance, phase = Surface((_GRAIN_SAMPLES, 1), pygame.SRCALPHA), random.Random(4), 0.0
    for x in range(_GRAIN_SAMPLES):
        phase += chance.uniform(0.02, 0.36)
        band = 0.3 * x / _GRAIN_SAMPLES + 0.1 * math.sin(x / 23) + 0.06 * math.sin(x / 7.3)
        row.set_at((x, 0), mix(*shades, 0.16 + band + 0.36 * (phase % 1) ** 3))
    return row


def _frame(stage: Stage) -> None:
    projection, palette = stage.projection, stage.palette
    board, pitch, frame = projection.board, projection.pitch, layer_rect(projection, 0)
    body = Rect(frame.x, frame.y, frame.width, frame.height + 0.3 * pitch)
    stage.plate(body, palette.body, 0.3 * pitch)
    stage.plate(body, palette.rim, 0.3 * pitch, max(1, 0.022 * pitch))
    side = RIM + FOOT / 4
    stand = facing_rect(projection, 0, -side, -RIM - FOOT, board.width + side, -RIM)
    stage.plate(stand, palette.edges[1], 0.16 * pitch)
    stand.height -= round(0.06 * pitch)
    stage.plate(stand, palette.edges[0], 0.16 * pitch)
    stage.block(layer_rect(projection, 0, 0), palette.tiles[0])
    for cell in range(board.size):
        add_socket(stage, cell)


def add_socket(stage: Stage, cell: int) -> None:
    """The part of an upright frame that is in front of a cell: a plate with a bevelled hole."""
    rect, colour = cell_rect(stage.projection, cell), stage.palette.body

    def make() -> Surface:
        plate = Surface(rect.size, pygame.SRCALPHA)
        plate.fill(colour)
        for name, share, flags in (("spot", 0.8, pygame.BLEND_RGBA_SUB), ("socket", 0.93, 0)):
            width, height = (side - 2 * round(side * (1 - share) / 2) for side in rect.size)
            picture = stage.assets.tinted(name, (width, height), (0, 0, 0) if flags else WHITE)
            corner = (rect.width - width) // 2, (rect.height - height) // 2
            plate.blit(picture, corner, special_flags=flags)
        return plate

    centre = rect.x + rect.width / 2, rect.y + rect.height / 2
    stage.put(_sockets.get((rect.size, colour), make), centre)


def add_lintel(stage: Stage, cell: int) -> None:
    """The top of an upright frame, above the column of `cell`."""
    projection, rect = stage.projection, cell_rect(stage.projection, cell)
    frame, pitch = layer_rect(projection, 0), projection.pitch
    strip = Rect(rect.x, frame.y, rect.width, layer_rect(projection, 0, 0).y - frame.y)
    strip = strip.clip(frame.inflate(-0.4 * pitch, 0))
    stage.block(strip, stage.palette.body)
    stage.block(Rect(strip.topleft, (strip.width, max(1, round(0.022 * pitch)))), stage.palette.rim)
