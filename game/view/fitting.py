"""Fits a board to a box. `margin` multiplies the room that is left for coordinates."""

import math
from typing import NamedTuple

from qubic.engine.rules.board import Board
from qubic.game.box import Box
from qubic.game.paint.looks import Look, look_of
from qubic.game.view.camera import HOME_TURN, Camera, clamp
from qubic.game.view.projection import FOOT, RIM, SEAT, THICKNESS, TIP, Projection, bead_size

WOOD_MARGIN = 9
"""Layout units of wood round the outermost stones' places, for the coordinates."""
BASE_THICKNESS = 0.2
"""Of the base that rods stand on, in cells."""
_CLEARANCE = 0.21
_HEADROOM = 0.2
_LARGEST_CELL = 170
_MARGINS = {Look.DISCS: (6, 6, 6, 6), Look.STONES: (WOOD_MARGIN + 2,) * 3 + (WOOD_MARGIN + 8,)}
"""Left, right, above and below."""


class _Room(NamedTuple):
    """What a turned layer takes up, in cells, before foreshortening."""

    wide: float
    deep: float
    chord: float
    """Its longest cut from front to back. Layers this far apart are clear of one another, though
    their corners interleave."""
    waist: float
    """Its longest cut across."""


def opening_camera(board: Board, box: Box, margin: float = 1.0) -> Camera:
    """The view in which a cube comes nearest to filling `box` both ways."""
    turn = _home_turn(board)
    room = _room(board, Camera(turn))
    height = (box.height - 15 * margin) / max(0.1, _widest(board, box, room, margin))
    if board.gravity:
        squash = clamp(
            (height - _bead_rise(board, 0) * board.depth - BASE_THICKNESS) / room.deep, 0.7, 0.82
        )
    else:
        spare = height - _CLEARANCE * (board.depth - 1) - _HEADROOM - THICKNESS
        squash = clamp(spare / (room.chord * (board.depth - 1) + room.deep), 0.36, 0.58)
    return Camera(turn, math.asin(squash))


def _home_turn(board: Board) -> float:
    """A rod is in line with the one 3 rows behind, or 4 if it is tall, and ends short of it."""
    return math.atan(1 / 4) if board.gravity and board.depth > 4 else HOME_TURN


def stack(board: Board, box: Box, camera: Camera, margin: float = 1.0) -> Projection:
    """The layers above one another."""
    squash, room = math.sin(camera.tilt), _room(board, camera)
    if board.gravity:
        gap, bead = _bead_rise(board, camera.spread), bead_size(board)
        above, below = TIP * bead - 0.4 * squash, SEAT * bead + BASE_THICKNESS
    else:
        gap = room.chord * squash + _CLEARANCE + camera.spread
        above, below = _HEADROOM, THICKNESS
    height = gap * (board.depth - 1) + room.deep * squash + above + below
    pitch = max(0.1, min(_widest(board, box, room, margin), (box.height - 15 * margin) / height))
    x, y = box.centre
    y += (above - below) * pitch / 2 - 6 * margin
    cosine, sine = pitch * math.cos(camera.turn), pitch * math.sin(camera.turn)
    middles = tuple((x, y + ((board.depth - 1) / 2 - z) * gap * pitch) for z in range(board.depth))
    across, up = (cosine, -sine * squash), (-sine, -cosine * squash)
    return Projection(board, True, middles, across, up, pitch, squash)


def _bead_rise(board: Board, spread: float) -> float:
    return bead_size(board) * (0.8 + 0.6 * spread)


def _room(board: Board, camera: Camera) -> _Room:
    """Never less than in the opening view. `camera.slack` takes it towards the swept circle."""

    def at(turn: float) -> _Room:
        cosine, sine = abs(math.cos(turn)), abs(math.sin(turn))
        width, height = board.width, board.height
        return _Room(
            width * cosine + height * sine,
            width * sine + height * cosine,
            1 / max(cosine / height, sine / width),
            1 / max(cosine / width, sine / height),
        )

    diagonal = math.hypot(board.width, board.height)
    needs = map(max, at(camera.turn), at(_home_turn(board)))
    return _Room(*(need + (diagonal - need) * camera.slack for need in needs))


def _widest(board: Board, box: Box, room: _Room, margin: float) -> float:
    """The largest pitch that leaves room beside a layer's middle for its number."""
    if board.gravity:
        return (box.width - 28 * margin) / room.wide
    return min((box.width - 16 * margin) / room.wide, (box.width - 60 * margin) / room.waist)


def side_by_side(board: Board, box: Box, margin: float = 1.0) -> Projection:
    """The layers facing the player, in the rows and columns that give the largest cells."""
    look = look_of(board)
    foot = FOOT if look is Look.DISCS else 0
    width, height = board.width + 2 * RIM + foot / 2, board.height + 2 * RIM + foot
    rooms = (20, 6, 24, 20) if board.is_cube else _MARGINS.get(look, (20, 20, 8, 22))
    left, right, title, bottom = (margin * room for room in rooms)
    gutter = 10 * margin

    def pitch_for(columns: int) -> float:
        rows = math.ceil(board.depth / columns)
        return min(
            (box.width - left - right - gutter * (columns - 1)) / (columns * width),
            (box.height - bottom - title * rows) / (rows * height),
        )

    columns = max(range(1, board.depth + 1), key=pitch_for)
    rows = math.ceil(board.depth / columns)
    columns = math.ceil(board.depth / rows)
    pitch = clamp(pitch_for(columns), 0.1, _LARGEST_CELL if margin else math.inf)
    x, y = box.centre
    x += (left - right) / 2
    y += (title - bottom - foot * pitch) / 2
    # A single column reads as the stack does, with the first layer at the bottom.
    places = range(board.depth)[:: -1 if columns == 1 else 1]
    middles = tuple(
        (
            x + (place % columns - (columns - 1) / 2) * (width * pitch + gutter),
            y + (place // columns - (rows - 1) / 2) * (height * pitch + title),
        )
        for place in places
    )
    return Projection(board, False, middles, (pitch, 0), (0, -pitch), pitch)
