"""What the opening table shows of a position's score, without any search."""

import zlib

from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.engine.solve.columns.layout import BitLayout
from qubic.engine.solve.columns.scores import Bounds
from qubic.engine.solve.table.slots import BODY, DRAWN, LAST, MARK, WIDTH, ZERO, section_start, slot


class OpeningTable:
    """Scores are exact up to 10 stones, and have their sign at 11 and 12.

    A set-up that no game reaches may be missing, and so gets the widest bounds.
    """

    def __init__(self, file: bytes) -> None:
        self._file = file
        self.board = NAMED_BOARDS["connect4"]
        self._layout = BitLayout(self.board)

    def bounds(self, position: Position) -> Bounds:
        """For the side to move, in a game that is not over."""
        if position.piece_count > LAST + 1:
            return -position.empty_count, position.empty_count
        mover, waiter = map(self._layout.pack, position.sides)
        return self.packed_bounds(mover, waiter)

    def packed_bounds(self, mover: int, waiter: int) -> Bounds:
        """The same, for the stones as `BitLayout` packs them."""
        layout, taken = self._layout, mover | waiter
        stones = taken.bit_count()
        left = layout.board.size - stones
        playable = (taken + layout.floor) & layout.full
        if playable & layout.threats(mover):
            return left, left
        if mover.bit_count() != stones // 2:
            return -left, left
        if stones % 2 == 0:
            return self._stored(mover, taken) or (-left, left)
        if stones < LAST:
            moves = [playable & column for column in layout.columns if playable & column]
            lows, highs = zip(
                *(self.packed_bounds(waiter, mover | move) for move in moves), strict=True
            )
            return -min(highs), -min(lows)
        # Any of the starter's top stones may have been the last. A move can't gain on the value of
        # the position that it was made in, and each such position is in the table.
        tops = waiter & ~(taken >> 1)
        earlier = (
            self.packed_bounds(waiter ^ tops & column, mover)
            for column in layout.columns
            if tops & column
        )
        return max([-left, *(-high for _, high in earlier)]), left

    def _stored(self, starter: int, taken: int) -> Bounds | None:
        stride = self._layout.stride
        shifts = range(0, WIDTH * stride, stride)
        columns = [(taken >> at & (1 << stride) - 1, starter >> at) for at in shifts]
        heights = tuple(column.bit_count() for column, _ in columns)
        if heights[::-1] < heights:
            heights, columns = heights[::-1], columns[::-1]
        colouring = stones = 0
        for height, (column, own) in zip(heights, columns, strict=True):
            colouring |= (own & column) << stones
            stones += height
        start, number = section_start(stones), slot(heights, colouring)
        if stones < LAST:
            entry = self._file[start + number]
            return (entry - ZERO, entry - ZERO) if entry else None
        entry = self._file[start + number // 4] >> 2 * (number % 4) & 3
        left = self._layout.board.size - stones
        return {DRAWN - 1: (1 - left, -1), DRAWN: (0, 0), DRAWN + 1: (1, left - 2)}.get(entry)


def read_table(file: bytes) -> OpeningTable | None:
    """None unless the file is whole."""
    head = MARK + zlib.crc32(memoryview(file)[BODY:]).to_bytes(4)
    whole = file[:BODY] == head and len(file) == section_start(LAST + 2)
    return OpeningTable(file) if whole else None
