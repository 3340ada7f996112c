"""What is left of a game of Score Four, once it is forgotten who owns the stones.

A set of cells is a mask with 16 bits to a level, so the cell above is `bit << PEGS`. A set of lines
is a mask too, by their numbers. A side's *threats* are the empty cells that would complete a line
for it. Its *open* lines hold none of the other side's stones, and none of its own threats: a stone
there would win anyway.
"""

from typing import NamedTuple

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position

BOARD = NAMED_BOARDS["score4"]
PEGS = BOARD.column_count
FLOOR = (1 << PEGS) - 1
SECOND_LEVEL, THIRD_LEVEL, TOP_LEVEL = (FLOOR << level * PEGS for level in (1, 2, 3))
PEG = sum(1 << cell for cell in BOARD.column(0))
"""Times cells of the floor, it gives their whole pegs."""

THROUGH = {
    1 << cell: sum(1 << number for number in numbers)
    for cell, numbers in enumerate(BOARD.line_numbers_through)
}
"""The lines through a cell, by its bit."""


class Ending(NamedTuple):
    """From the mover's side."""

    empty: int
    lines: int
    other_lines: int
    threats: int
    other_threats: int


def ending(position: Position) -> Ending:
    sides = position.to_move, position.to_move.other
    mine, theirs = (sum(1 << cell for cell in position.threats(side)) for side in sides)
    own, other = position.sides
    return Ending(position.free, _avoiding(other | mine), _avoiding(own | theirs), mine, theirs)


def masks_of(lines: int) -> tuple[int, ...]:
    """The cells of each line."""
    return tuple([BOARD.line_masks[number] for number in cells_of(lines)])


def cells_on(lines: int) -> int:
    cells = 0
    for mask in masks_of(lines):
        cells |= mask
    return cells


def pegs_of(cells: int) -> int:
    """Every cell that shares a peg with one of these."""
    cells |= cells >> 2 * PEGS
    return ((cells | cells >> PEGS) & FLOOR) * PEG


def _avoiding(cells: int) -> int:
    return sum(1 << number for number, mask in enumerate(BOARD.line_masks) if not mask & cells)
