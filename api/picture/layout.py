"""Where a board's layers and cells go in its picture."""

from math import ceil

from qubic.engine.rules.board import Board
from qubic.game.paint.looks import Look, look_of

Point = tuple[float, float]

_TALLEST_STACK = 25
"""In rows, over all the layers. A taller stack would not fit on a screen."""
_LEFT, _FOOT, _TITLE = 24, 24, 22
"""Room for the rows' names, the columns' names, and a layer's name or the moves above it."""
_BADGE, _SLANT, _SQUASH, _GAP = 34, 0.36, 0.5, 18
"""Of a stack: room for the layers' names, a row's step across and up in cells, and their gap."""
_RADII = {Look.TILES: 0.33, Look.BEADS: 0.3, Look.DISCS: 0.41, Look.STONES: 0.46}


class Layout:
    """A small cube is a stack of slanted layers. A larger one has them side by side."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.stacked = board.is_cube and board.height * board.depth <= _TALLEST_STACK
        width, height, depth = board.width, board.height, board.depth
        if self.stacked:
            self.pitch = pitch = min(54, 260 // width, 1100 // (height * depth))
            self._up = (-_SLANT * pitch, -_SQUASH * pitch)
            left, step = _BADGE + _LEFT + _SLANT * pitch * height, _SQUASH * pitch * height + _GAP
            self._corners = [(left, (depth - z) * step - _GAP / 2) for z in range(depth)]
            self.size = (left + pitch * width + 8, depth * step + _FOOT - _GAP / 2)
        else:
            abreast = depth if depth <= 4 else ceil(depth / 2)
            longest = max(width, height)
            self.pitch = pitch = 160 // longest if depth > 1 else max(24, min(56, 300 // longest))
            self._up = (0, -pitch)
            across = _LEFT + pitch * width + 10
            is_titled = depth > 1 or look_of(board) is Look.DISCS
            down = _TITLE * is_titled + pitch * height + _FOOT + 6
            self._corners = [
                (z % abreast * across + _LEFT, (z // abreast + 1) * down - _FOOT)
                for z in range(depth)
            ]
            self.size = (abreast * across, ceil(depth / abreast) * down)

    def point(self, x: float, y: float, layer: int) -> Point:
        """`x` and `y` count cells from the layer's bottom left corner."""
        left, bottom = self._corners[layer]
        return left + x * self.pitch + y * self._up[0], bottom + y * self._up[1]

    @property
    def radius(self) -> float:
        """A piece's."""
        return self.pitch * (0.26 if self.stacked else _RADII[look_of(self.board)])

    def stand(self, cell: int) -> Point:
        """The middle of a cell's piece, which in a stack stands up from its layer."""
        x, y, layer = self.board.coordinates(cell)
        across, down = self.point(x + 0.5, y + 0.5, layer)
        return across, down - 0.35 * self.radius * self.stacked

    def plane(self, layer: int) -> str:
        """The SVG transform that does what `point` does."""
        numbers = (self.pitch, 0, *self._up, *self._corners[layer])
        return f"matrix({' '.join(f'{number:g}' for number in numbers)})"

    def joins(self, cell: int, other: int) -> bool:
        """Whether a stroke may join them. Between layers side by side, it would cross others."""
        return self.stacked or self.board.coordinates(cell)[2] == self.board.coordinates(other)[2]
