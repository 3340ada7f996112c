"""Still pictures of positions."""

import math
from dataclasses import replace

import pygame
from pygame import Surface

from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side
from qubic.game.box import Box
from qubic.game.paint.assets import Assets, SurfaceCache
from qubic.game.paint.looks import look_of
from qubic.game.paint.theme import Theme
from qubic.game.view.brush import Brush
from qubic.game.view.camera import clamp
from qubic.game.view.celebration import add_win
from qubic.game.view.coordinates import add_coordinates
from qubic.game.view.fitting import opening_camera, side_by_side, stack
from qubic.game.view.furniture import add_furniture
from qubic.game.view.pieces import add_pieces, add_tints
from qubic.game.view.projection import Projection
from qubic.game.view.stage import Setting, Stage, paint

_FINE_ENOUGH = 240
"""In pixels. A smaller picture is drawn larger and scaled down, for lines finer than a pixel."""

_empty_boards = SurfaceCache(1_000_000)
_parts = SurfaceCache(300_000)


def thumbnail(position: Position, assets: Assets, theme: Theme, size: tuple[int, int]) -> Surface:
    """A new picture of `position`, `size` pixels large, on a clear background."""
    size = max(1, size[0]), max(1, size[1])
    factor = min(3, math.ceil(_FINE_ENOUGH / max(size)))
    large = factor * size[0], factor * size[1]
    projection = _fitted(position.board, Box(0, 0, *large).inset(factor))
    scale = clamp(min(large) / 330, 0.4 * factor, 3)
    setting = Setting(projection, large, scale, theme, rough=factor > 1)
    if factor > 1:
        picture = _empty_boards.get(setting, lambda: _empty(setting, assets)).copy()
    else:
        picture = _empty(setting, assets)
    stage = Stage(setting, assets)
    _add_position(stage, position)
    paint(Brush(picture, _parts), stage.shapes, picture.get_rect())
    return pygame.transform.smoothscale(picture, size) if factor > 1 else picture


def named_picture(
    position: Position, assets: Assets, theme: Theme, size: tuple[int, int], scale: float
) -> Surface:
    """The same with coordinates, for which a cube's layers lie side by side."""
    projection = side_by_side(position.board, Box(0, 0, *size), margin=scale)
    stage = Stage(Setting(projection, size, scale, theme), assets)
    add_furniture(stage)
    _add_position(stage, position)
    add_coordinates(stage, position.moves[-1] if position.moves else None)
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((*theme.muted, 0))
    paint(Brush(picture, _parts), stage.shapes, picture.get_rect())
    return picture


def _add_position(stage: Stage, position: Position) -> None:
    dimming = 0 if position.winner is None else 0.5
    add_tints(stage, position, (), dimming)
    add_pieces(stage, position, (), dimming)
    add_win(stage, position, 1, frozenset())


def _empty(setting: Setting, assets: Assets) -> Surface:
    stage, picture = Stage(setting, assets), Surface(setting.size, pygame.SRCALPHA)
    add_furniture(stage, labelled=False)
    picture.fill((*stage.palette.edges[0], 0))  # Smooth edges mix in the colour of clear pixels.
    paint(Brush(picture, _parts), stage.shapes, picture.get_rect())
    return picture


def _fitted(board: Board, box: Box) -> Projection:
    if not board.is_cube:
        return side_by_side(board, box.inset(0.015 * min(box.width, box.height)), margin=0)
    _, box = box.inset(0.02 * box.width, 0.02 * box.height).cut_top(0.04 * box.height)
    camera = opening_camera(board, box, margin=0)
    squash = 0.55 if board.gravity else clamp(1.16 / board.depth, 0.17, 0.36)
    projection = stack(board, box, camera._replace(tilt=math.asin(squash)), margin=0)
    return replace(projection, boldness=1.25)


def piece_picture(assets: Assets, board: Board, side: Side, pixels: int) -> Surface:
    """The piece that `side` plays on `board`, as a shared square of `pixels`."""
    return assets.sprite(look_of(board).piece(side), pixels)
