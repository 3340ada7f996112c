"""Where each cell lies on screen. Drawing and picking both read it from here."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from qubic.engine.rules.board import Board
from qubic.game.paint.looks import Look, look_of

Point = tuple[float, float]

THICKNESS = 0.07
"""Of a stacked layer, in cells."""
RIM = 0.14
"""Of the frame round a layer that faces the player, in cells."""
FOOT = 0.46
"""The height of the stand under an upright gravity board, in cells."""
SEAT = 0.36
"""How far below its middle a bead rests on the base, in beads."""
TIP = 0.85
"""How far above the middle of its highest bead a rod ends, in beads."""

_FLAT_PIECES = {Look.TILES: 0.68, Look.BEADS: 0.7, Look.STONES: 0.97, Look.DISCS: 0.84}


def bead_size(board: Board) -> float:
    """In cells. In the opening view it is under twice the distance from one rod to the next."""
    return 0.52 if board.depth <= 4 else min(0.41, 2.9 / board.depth)


@dataclass(frozen=True)
class Projection:
    """Layers that are all one parallelogram, each at its own place."""

    board: Board
    stacked: bool
    middles: tuple[Point, ...]
    """Each layer's centre."""
    across: Point
    """The step to the next column."""
    up: Point
    """The step to the next row."""
    pitch: float
    """A cell's side, before foreshortening."""
    squash: float = 1.0
    """How much the tilt shortens a layer from front to back."""
    boldness: float = 1.0
    """How much larger than usual a standing piece is."""

    @cached_property
    def look(self) -> Look:
        return look_of(self.board)

    @cached_property
    def rods(self) -> bool:
        """Whether the cells are places on rods, which stand on one base."""
        return self.stacked and self.look is Look.BEADS

    @property
    def rise(self) -> float:
        """The step up from one stacked layer to the next."""
        return self.middles[0][1] - self.middles[1][1]

    @cached_property
    def cell_extent(self) -> tuple[float, float]:
        """The sides of a rectangle with a drawn cell's area. On a rod, a cell is a bead's place."""
        if self.rods:
            return self.piece_size, self.rise
        return self.pitch, self.pitch * self.squash

    @cached_property
    def cell_size(self) -> float:
        """The side of a square with a cell's area."""
        return math.sqrt(math.prod(self.cell_extent))

    @cached_property
    def piece_size(self) -> float:
        if self.rods:
            return self.pitch * bead_size(self.board)
        if self.stacked:
            return self.boldness * min(0.9 * self.cell_size, 0.66 * self.pitch)
        return self.pitch * _FLAT_PIECES[self.look]

    @cached_property
    def lift(self) -> float:
        """How far above its cell's centre a piece's centre is."""
        return 0 if self.rods else 0.27 * self.piece_size * (1 - self.squash**2)

    @cached_property
    def ground(self) -> "Projection":
        """The projection whose first layer is the lowest surface: under rods, their base."""
        return self.transformed(1, 0, SEAT * self.piece_size) if self.rods else self

    def point(self, x: float, y: float, layer: int) -> Point:
        """The place `x` columns and `y` rows from the outer corner of a layer's first cell."""
        x, y = x - self.board.width / 2, y - self.board.height / 2
        middle, across, up = self.middles[layer], self.across, self.up
        return middle[0] + x * across[0] + y * up[0], middle[1] + x * across[1] + y * up[1]

    @cached_property
    def centres(self) -> list[Point]:
        """Each cell's centre."""
        board, (left, top) = self.board, self.middles[0]
        first = [
            self.point(x + 0.5, y + 0.5, 0) for y in range(board.height) for x in range(board.width)
        ]
        return [(x + a - left, y + b - top) for a, b in self.middles for x, y in first]

    def piece_centre(self, cell: int) -> Point:
        x, y = self.centres[cell]
        return x, y - self.lift

    def rod(self, cell: int) -> tuple[float, float, float]:
        """The x of the rod that `cell` is on, and the y of its tip and of its foot."""
        column = self.board.column(cell)
        (x, low), (_, high) = self.centres[column[0]], self.centres[column[-1]]
        return x, high - TIP * self.piece_size, low + SEAT * self.piece_size

    def outline(self, layer: int) -> list[Point]:
        width, height = self.board.width, self.board.height
        return [
            self.point(x, y, layer) for x, y in ((0, 0), (width, 0), (width, height), (0, height))
        ]

    def cell_at(self, x: float, y: float) -> int | None:
        """The cell whose parallelogram holds a point, in the lowest layer that has one."""
        board, across, up = self.board, self.across, self.up
        area = across[0] * up[1] - across[1] * up[0]
        for layer, (left, top) in enumerate(self.middles):
            column = ((x - left) * up[1] - (y - top) * up[0]) / area + board.width / 2
            row = ((y - top) * across[0] - (x - left) * across[1]) / area + board.height / 2
            if 0 <= column < board.width and 0 <= row < board.height:
                return board.index(int(column), int(row), layer)
        return None

    def transformed(self, factor: float, x: float, y: float) -> "Projection":
        """This projection scaled about the origin and then moved."""
        return replace(
            self,
            middles=tuple((a * factor + x, b * factor + y) for a, b in self.middles),
            across=(self.across[0] * factor, self.across[1] * factor),
            up=(self.up[0] * factor, self.up[1] * factor),
            pitch=self.pitch * factor,
        )
