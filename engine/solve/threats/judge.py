"""The fitted opinions: what a position is worth, and which moves deserve a look."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import compress
from pathlib import Path
from zlib import adler32

from qubic.engine.rules.board import Board
from qubic.engine.solve.threats.patterns import FORK, FOUR, FOUR_THREE, THREE, THREES

Weights = Mapping[str, Sequence[int]]

WEIGHTS = Path(__file__).with_name("weights.txt")
"""A table a line, after its name. `qubic fit --board gomoku` writes it."""

WORTH_UNIT = 100
"""This much worth multiplies the odds of winning by e."""
LEAST_WORTH = -48
"""Of a cell. A table holds its worths less this, so that each fits a byte."""
APPEAL_UNIT = 8
"""This much appeal makes a move e times as likely to be the best."""
FAR = 5
"""Cells further than this from a recent move are all alike."""

STATES = ("calm", "pressed")
"""A side is pressed when the other could make a fork."""
STANDINGS = FORK + 1

_AT_LEAST = [bytes(least).ljust(256, b"\1") for least in range(256)]


@cache
def fitted_weights() -> Weights:
    rows = [line.split(":") for line in WEIGHTS.read_text(encoding="utf-8").splitlines()]
    return {name: [int(weight) for weight in table.split()] for name, table in rows}


def strongest(threats: bytes) -> int:
    """The highest of a side's translated threats, short of five."""
    if FORK in threats:
        return FORK
    if FOUR_THREE in threats:
        return FOUR_THREE
    if THREES in threats:
        return THREES
    return FOUR if FOUR in threats else THREE if THREE in threats else 0


@cache
def distances(board: Board, origin: int) -> bytes:
    """For each cell, a number for its offset from `origin` that mirroring leaves alone."""
    x, y, _ = board.coordinates(origin)
    offsets = [
        (abs(column - x), abs(row - y))
        for row in range(board.height)
        for column in range(board.width)
    ]
    return bytes([0 if max(at) > FAR else max(at) * (FAR + 1) + min(at) for at in offsets])


class Judge:
    """Reads planes of promise, the mover's first, through tables with an entry for each code."""

    def __init__(self, board: Board, weights: Weights) -> None:
        def table(name: str, least: int = 0) -> bytes:
            return bytes([weight - least for weight in weights[name]]).ljust(256, b"\0")

        self._board, self._size = board, board.size
        self._cells = range(board.size)
        self._mine, self._theirs = table("mine", LEAST_WORTH), table("theirs", LEAST_WORTH)
        self._standing = weights["standing"]
        self._appeals = [(table(f"{state}_attack"), table(f"{state}_defence")) for state in STATES]
        self._nearness = table("near_their_last"), table("near_my_last")
        self._near: tuple[dict[int, int], ...] = ({-1: 0}, {-1: 0})

    def worth(self, mine: bytes, theirs: bytes, my_threats: bytes, their_threats: bytes) -> int:
        """For a mover who has no fork to make, and no five to block."""
        # The low half of Adler's checksum is the quickest sum of bytes in the standard library.
        cells = adler32(mine.translate(self._mine)) - adler32(theirs.translate(self._theirs))
        cells = (cells + 0x8000 & 0xFFFF) - 0x8000
        return cells + self._standing[strongest(my_threats) * STANDINGS + strongest(their_threats)]

    def appeals(self, mine: bytes, theirs: bytes, pressed: bool, last: int, before: int) -> bytes:
        """Each cell's appeal, taken or not. `last` and `before` are the latest cells, or -1."""
        attack, defence = self._appeals[pressed]
        total = (
            int.from_bytes(mine.translate(attack), "little")
            + int.from_bytes(theirs.translate(defence), "little")
            + (self._near[0].get(last) or self._around(0, last))
            + (self._near[1].get(before) or self._around(1, before))
        )
        return total.to_bytes(self._size, "little")

    def appealing(self, appeals: bytes, least: int) -> list[int]:
        """The cells whose appeal is at least `least`, best first."""
        cells = compress(self._cells, appeals.translate(_AT_LEAST[max(0, least)]))
        return sorted(cells, key=appeals.__getitem__, reverse=True)

    def _around(self, age: int, cell: int) -> int:
        if cell not in self._near[age]:
            near = distances(self._board, cell).translate(self._nearness[age])
            self._near[age][cell] = int.from_bytes(near, "little")
        return self._near[age][cell]
