"""What a stone would make along one line, where five in a row wins."""

from enum import IntEnum
from functools import cache, lru_cache

REACH = 4
"""How far along a line one stone bears on another."""

_MIDDLE = 1 << REACH
_NINE = 2 * _MIDDLE * _MIDDLE - 1
_FIVES = [0b11111 << start for start in range(REACH + 1)]


class Shape(IntEnum):
    """One more stone can turn each into the shape two places on, and a four into five."""

    NONE = 0
    TWO = 1
    OPEN_TWO = 2
    THREE = 3
    OPEN_THREE = 4
    FOUR = 5
    OPEN_FOUR = 6
    """Two different cells would then make five."""
    FIVE = 7


@lru_cache(maxsize=20_000)
def shapes_along(length: int, own: int, enemy: int) -> bytes:
    """The `Shape` that one more of the stones `own` would make, at each empty cell of a line."""
    taken, room = own | enemy, ((1 << length) - 1 ^ enemy) << REACH
    own <<= REACH
    shapes = bytearray(length)
    for place in range(length):
        if (near := own >> place & _NINE) and not taken >> place & 1:
            usable = _usable(room >> place & _NINE)
            shapes[place] = _shape(near & usable | _MIDDLE, usable)
    return bytes(shapes)


@cache
def _usable(room: int) -> int:
    """Of nine cells, those in a run of five through the middle that lies within `room`."""
    usable = 0
    for five in _FIVES:
        if five & room == five:
            usable |= five
    return usable


@cache
def _shape(own: int, usable: int) -> Shape:
    if any(five & own == five for five in _FIVES):
        return Shape.FIVE
    empty = [1 << place for place in range(2 * REACH + 1) if (usable & ~own) >> place & 1]
    after = [_shape(own | cell, usable) for cell in empty]
    if Shape.FIVE in after:
        return Shape.OPEN_FOUR if after.count(Shape.FIVE) > 1 else Shape.FOUR
    return Shape(max(0, max(after, default=0) - 2))
