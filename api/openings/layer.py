"""All the Connect Four positions with one number of stones, as numpy arrays.

An array of positions has a row for all heights and a column for each colouring, in the order of
`engine/solve/table/slots.py`.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.solve.table.slots import HEIGHT, WIDTH, colourings

Array = NDArray[Any]

DIGITS = 8 ** np.arange(WIDTH - 1, -1, -1)
"""Heights as the digits of one octal number, their *code*, sort as they do themselves."""


class Layer:
    def __init__(self, stones: int) -> None:
        self.stones = stones
        every, counts = _all_heights()
        self.heights: Array = every[counts == stones].astype(np.int64)
        self.codes: Array = self.heights @ DIGITS
        self.colourings: Array = np.array(list(colourings(stones)))
        self.places: Array = np.full(1 << stones, -1, np.int16)
        """From a colouring to its column."""
        self.places[self.colourings] = np.arange(len(self.colourings))
        self.shape = len(self.codes), len(self.colourings)
        self.mirror_rows: Array = self.rows(self.heights[:, ::-1] @ DIGITS)
        self._below: Array = self.heights.cumsum(axis=1) - self.heights
        """The bit of each column's lowest stone."""

    def rows(self, codes: Array) -> Array:
        lookup = np.full(8**WIDTH, -1, np.int32)
        lookup[self.codes] = np.arange(len(self.codes))
        found: Array = lookup[codes]
        return found

    def mirrored(self, values: Array) -> Array:
        """For each position, the value of its mirror image."""
        bits = np.arange(self.stones)
        column = (self._below[:, None, :] <= bits[:, None]).sum(axis=2) - 1
        below, height = (np.take_along_axis(a, column, 1) for a in (self._below, self.heights))
        moved = self.stones - below - height + bits - below
        stones = (self.colourings >> bits[:, None] & 1).astype(np.float32)
        images = ((1 << moved).astype(np.float32) @ stones).astype(np.int16)
        return np.take_along_axis(values[self.mirror_rows], self.places[images], 1)

    def moves(self, after: "Layer", column: int) -> list[tuple[Array, Array, Array]]:
        """Sets of rows with room in `column`, each with the rows and columns of `after` reached."""
        tops = self._below[:, column] + self.heights[:, column]
        reached = after.rows(self.codes + DIGITS[column])
        found = []
        for top in range(self.stones + 1):
            rows = np.flatnonzero((tops == top) & (self.heights[:, column] < HEIGHT))
            lower = self.colourings & (1 << top) - 1
            played = (self.colourings ^ lower) << 1 | (1 - self.stones % 2) << top | lower
            found.append((rows, reached[rows], after.places[played]))
        return found

    def wins_at_once(self) -> Array:
        """Whether the side to move can finish a line."""
        return self._owns(self.stones % 2 == 0, lacking=1)

    def is_over(self) -> Array:
        found: Array = self._owns(True, lacking=0) | self._owns(False, lacking=0)
        return found

    def _owns(self, starter: bool, lacking: int) -> Array:
        """Whether a side has all of some line but `lacking` cells, which can be played."""
        masks = np.arange(1 << self.stones, dtype=np.int16)[:, None]
        holds = masks & self.colourings.astype(np.int16) == (masks if starter else 0)
        found = np.zeros(self.shape, bool)
        for line in NAMED_BOARDS["connect4"].lines:
            y, x = np.divmod(line, WIDTH)
            taken, playable = self.heights[:, x] > y, self.heights[:, x] == y
            rows = np.flatnonzero((taken | playable).all(1) & (playable.sum(1) == lacking))
            found[rows] |= holds[(taken[rows] << self._below[rows][:, x] + y).sum(1)]
        return found


@cache
def _all_heights() -> tuple[Array, Array]:
    """In ascending order, and their sums."""
    every = np.indices((HEIGHT + 1,) * WIDTH, np.int8).reshape(WIDTH, -1)
    return every.T, every.sum(axis=0, dtype=np.int8)
