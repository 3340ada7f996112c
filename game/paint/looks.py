"""Which game a board looks like, and the pieces that it is played with."""

from enum import Enum

from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Side

_SMALLEST_GO_BOARD = 9


class Look(Enum):
    """Each value starts the names of that look's sprites."""

    TILES = ""
    BEADS = "bead_"
    STONES = "stone_"
    DISCS = "disc_"

    def piece(self, side: Side) -> str:
        return self.value + "xo"[side]


def look_of(board: Board) -> Look:
    if board.gravity:
        return Look.BEADS if board.is_cube else Look.DISCS
    if not board.is_cube and board.k == 5 and min(board.sides) >= _SMALLEST_GO_BOARD:
        return Look.STONES
    return Look.TILES
