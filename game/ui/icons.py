"""Line icons, as strokes on a square of 24 units."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from qubic.game.paint.theme import Colour

Stroke = list[tuple[float, float]]

_OVERSAMPLE = 4
_STROKE_WIDTH = 1.9


def _line(*numbers: float) -> Stroke:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _arc(x: float, y: float, across: float, down: float, start: int = 0, end: int = 360) -> Stroke:
    """Part of an ellipse, with angles in degrees clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def _mirror(strokes: list[Stroke]) -> list[Stroke]:
    return [[(24 - x, y) for x, y in stroke] for stroke in strokes]


def _transpose(strokes: list[Stroke]) -> list[Stroke]:
    return [[(y, x) for x, y in stroke] for stroke in strokes]


def _square(x: float, y: float, side: float) -> Stroke:
    return _line(x, y, x + side, y, x + side, y + side, x, y + side, x, y)


_UNDO = [_line(9, 5, 4, 10, 9, 15), [(4, 10), *_arc(15, 15, 5, 5, -90, 90), (11, 20)]]
_TURN_RIGHT = [_arc(12, 11, 9, 5, 95, 405), _line(8.5, 12.5, 12, 16, 8.5, 19.5)]
_LEFT = [_line(11, 6, 5, 12, 11, 18), _line(5, 12, 19, 12)]
_FIRST = [_line(17, 6, 11, 12, 17, 18), _line(7, 6, 7, 18)]
_BACK = [_line(15, 6, 9, 12, 15, 18)]
_LENS = [_arc(10.5, 10.5, 7, 7), _line(16, 16, 21, 21), _line(7.5, 10.5, 13.5, 10.5)]
_CORNERS = [_line(4, 9, 4, 4, 9, 4), _line(4, 15, 4, 20, 9, 20)]
_SPEAKER = _line(3, 9.5, 7, 9.5, 12, 5, 12, 19, 7, 14.5, 3, 14.5, 3, 9.5)

ICONS: dict[str, list[Stroke]] = {
    "undo": _UNDO,
    "redo": _mirror(_UNDO),
    "turn_left": _mirror(_TURN_RIGHT),
    "turn_right": _TURN_RIGHT,
    "tilt_up": _transpose(_mirror(_TURN_RIGHT)),
    "tilt_down": _transpose(_TURN_RIGHT),
    "zoom_in": [*_LENS, _line(10.5, 7.5, 10.5, 13.5)],
    "zoom_out": _LENS,
    "pan_left": _LEFT,
    "pan_right": _mirror(_LEFT),
    "pan_up": _transpose(_LEFT),
    "pan_down": _transpose(_mirror(_LEFT)),
    "spread": [
        _line(4, 12, 20, 12),
        _line(8, 7.5, 12, 3.5, 16, 7.5),
        _line(8, 16.5, 12, 20.5, 16, 16.5),
    ],
    "gather": [
        _line(4, 12, 20, 12),
        _line(8, 3.5, 12, 7.5, 16, 3.5),
        _line(8, 20.5, 12, 16.5, 16, 20.5),
    ],
    "flat": [_square(x, y, 6.5) for x in (3.5, 14) for y in (3.5, 14)],
    "stack": [
        _line(12, 3, 21, 7.5, 12, 12, 3, 7.5, 12, 3),
        _line(3, 12, 12, 16.5, 21, 12),
        _line(3, 16.5, 12, 21, 21, 16.5),
    ],
    "reset": [_arc(12, 12, 8, 8, -150, 160), _line(4.5, 3.5, 4.5, 8.5, 9.5, 8.5)],
    "fit": [*_CORNERS, *_mirror(_CORNERS)],
    "first": _FIRST,
    "last": _mirror(_FIRST),
    "back": _BACK,
    "forward": _mirror(_BACK),
    "play": [_line(7, 5, 19, 12, 7, 19, 7, 5)],
    "pause": [_line(8.5, 5, 8.5, 19), _line(15.5, 5, 15.5, 19)],
    "step": [_line(5, 6, 14, 12, 5, 18, 5, 6), _line(19, 6, 19, 18)],
    "plus": [_line(6, 12, 18, 12), _line(12, 6, 12, 18)],
    "minus": [_line(6, 12, 18, 12)],
    "sound": [_SPEAKER, _arc(12, 12, 4.5, 4.5, -40, 40), _arc(12, 12, 8.5, 8.5, -45, 45)],
    "muted": [_SPEAKER, _line(16, 9.5, 21, 14.5), _line(21, 9.5, 16, 14.5)],
    "share": [_line(8, 7, 12, 3, 16, 7), _line(12, 3, 12, 15), _line(5, 12, 5, 20, 19, 20, 19, 12)],
    "rules": [
        _arc(12, 12, 9.5, 9.5),
        [*_arc(12, 9.6, 2.8, 2.6, -180, 60), (12, 13.6)],
        _line(12, 17, 12, 17.1),
    ],
    "menu": [
        _line(4, 11, 12, 4, 20, 11, 20, 20, 14.5, 20, 14.5, 14, 9.5, 14, 9.5, 20, 4, 20, 4, 11)
    ],
    "moves": [_line(x, y, end, y) for y in (6, 12, 18) for x, end in ((4, 4.6), (9, 20))],
    "lab": [
        _line(8.5, 3, 15.5, 3),
        _line(10, 3, 10, 9.5, 4, 20.5, 20, 20.5, 14, 9.5, 14, 3),
        _line(7.2, 15, 16.8, 15),
    ],
    "save": [
        _line(8, 11, 12, 15, 16, 11),
        _line(12, 3, 12, 15),
        _line(5, 16, 5, 20, 19, 20, 19, 16),
    ],
    "threat": [
        _line(12, 3.5, 21.5, 20, 2.5, 20, 12, 3.5),
        _line(12, 10, 12, 14),
        _line(12, 17, 12, 17.1),
    ],
    "tick": [_line(5, 12.5, 10, 17.5, 19, 7)],
    "hint": [
        [(9.5, 17), *_arc(12, 9.5, 6, 6, 120, 420), (14.5, 17), (9.5, 17)],
        _line(10, 21, 14, 21),
    ],
    "tutorial": [
        _line(2, 9, 12, 4, 22, 9, 12, 14, 2, 9),
        _line(6, 11.5, 6, 17, 12, 20, 18, 17, 18, 11.5),
    ],
    "puzzle": [_arc(12, 12, 9, 9), _arc(12, 12, 4.5, 4.5), _line(12, 12, 12, 12.1)],
    "analyse": [_line(4, 4, 4, 20, 21, 20), _line(8, 15, 12, 10, 15, 13, 20, 6)],
    "close": [_line(6, 6, 18, 18), _line(18, 6, 6, 18)],
    "options": [
        *(_line(4, y, 20, y) for y in (7, 17)),
        *(_line(x, y - 3, x, y + 3) for x, y in ((9, 7), (15, 17))),
    ],
    "camera": [_arc(12, 12, 9.5, 5.5), _arc(12, 12, 2.4, 2.4)],
    "friends": [
        _arc(9, 8, 3.3, 3.3),
        _arc(9, 20, 6.5, 5.5, 180, 360),
        _arc(15.5, 8, 3.3, 3.3, -80, 80),
        _arc(16, 20, 6, 5.5, 285, 360),
    ],
    "send": [_line(21, 3, 14.5, 21, 10.5, 13.5, 3, 9.5, 21, 3, 10.5, 13.5)],
    "branch": [
        _line(4, 7, 20, 7),
        _line(8, 7, 8, 17, 20, 17),
        _line(16.5, 13.5, 20, 17, 16.5, 20.5),
    ],
    "cut": [
        _arc(6.5, 6.5, 2.7, 2.7),
        _arc(6.5, 17.5, 2.7, 2.7),
        _line(8.7, 8.3, 20, 18),
        _line(8.7, 15.7, 20, 6),
    ],
    "hit": [_line(4, 5, 20, 5, 20, 19, 4, 19, 4, 5), _line(4, 11, 20, 11), _line(10, 5, 10, 19)],
    "twins": [_line(9, 6, 9, 18, 3, 18, 9, 6), _line(15, 6, 15, 18, 21, 18, 15, 6)],
    "bars": [_line(4, 4, 4, 20), _line(4, 8, 20, 8), _line(4, 12, 12, 12), _line(4, 16, 8, 16)],
    "flag": [_line(6, 21, 6, 4, 19, 4, 15.5, 8.5, 19, 13, 6, 13)],
    "bin": [_line(4, 7, 20, 7), _line(9, 7, 9, 4, 15, 4, 15, 7), _line(6, 7, 7, 20, 17, 20, 18, 7)],
    "copy": [_square(9, 9, 11), _line(5.5, 15, 4, 15, 4, 4, 15, 4, 15, 5.5)],
    "more": [_arc(x, 12, 0.9, 0.9) for x in (5, 12, 19)],
}


@lru_cache(maxsize=128)
def icon(name: str, pixels: int, colour: Colour) -> pygame.Surface:
    """The named icon, smooth at the given size."""
    size = pixels * _OVERSAMPLE
    unit = size / 24
    radius = _STROKE_WIDTH * unit / 2
    large = pygame.Surface((size, size), pygame.SRCALPHA)
    large.fill((*colour, 0))
    for stroke in ICONS[name]:
        points = [pygame.Vector2(point) * unit for point in stroke]
        for start, end in pairwise(points):
            if start != end:
                side = (end - start).normalize().rotate(90) * radius
                pygame.draw.polygon(
                    large, colour, [start + side, end + side, end - side, start - side]
                )
        for point in points:
            pygame.draw.circle(large, colour, point, radius)
    return pygame.transform.smoothscale(large, (pixels, pixels))
