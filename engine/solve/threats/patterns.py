"""The shapes that each side could make at every cell, kept up to date by four additions a move.

A position is two integers. `stones` has a bit for each cell, first for side 0 and then for side 1.
`codes` has a byte for each cell in each of four planes:

    low bytes | 0's promise | 1's promise | 0's threats | 1's threats | high bytes

Each byte is a sum over the cell's four lines, of `PROMISE` or `_THREAT` for the shape there. So a
move adds to `codes` what it changes along its own lines, and those changes are remembered. Turned
into bytes, a plane can be searched and translated as a whole, with no loop in Python.
"""

from collections.abc import Callable
from functools import partial

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.solve.threats.shapes import shapes_along

PROMISE = (0, 1, 4, 11, 27, 63, 63, 63)
"""By shape. Sums that coincide are about as strong, which is good enough for an estimate."""
_THREAT = (0, 0, 0, 0, 1, 5, 10, 50)

# The strongest threat that a stone at a cell would make. These are exact.
THREE, THREES, FOUR, FOUR_THREE, FORK, FIVE = range(1, 7)


def _strongest(code: int) -> int:
    fours, threes = divmod(code, 5)
    if fours > 1:
        return FIVE if code >= _THREAT[-1] else FORK
    return FOUR + min(threes, 1) if fours else min(threes, THREES)


THREATS = bytes(map(_strongest, range(256)))
"""Translates a plane of threats."""

_TABLES = [bytes(values).ljust(256, b"\0") for values in (PROMISE, _THREAT)]
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))
_MEMORY_BYTES = 24_000_000


def has_patterns(board: Board) -> bool:
    return board.k == 5 and not board.gravity and not board.is_cube


class _Memo(dict[int, int]):
    """A dictionary that works out what it lacks."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> int:
        value = self[key] = self._work_out(key)
        return value


class Patterns:
    """The tables for one board. A `move` is a cell, plus the board's size if side 1 plays it."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.size = size = board.size
        self.length = 4 * size
        """Of `codes`, in bytes."""
        self.promise = [slice(side * size, (side + 1) * size) for side in (0, 1)]
        self.threats = [slice(side * size, (side + 1) * size) for side in (2, 3)]
        self.bits = [1 << move for move in range(2 * size)]
        self._memos: list[_Memo] = []
        self._room = self._capacity = _MEMORY_BYTES // (self.length + size)
        self._lines: list[tuple[int, _Memo]] = []
        self._changes: list[list[tuple[int, _Memo]]] = [[] for _ in range(2 * size)]
        self._fives = [[board.line_masks[n] for n in ns] for ns in board.line_numbers_through]
        self._gaps = [self._memo(partial(self._find_gaps, cell)) for cell in range(2 * size)]
        self._stars = [0] * size
        for line in _whole_lines(board):
            mask = sum(self.bits[cell] for cell in line) * (1 + (1 << size))
            codes = self._memo(partial(self._line_codes, line))
            self._lines.append((mask, codes))
            for move in (*line, *(cell + size for cell in line)):
                change = self._memo(partial(self._change, codes, self.bits[move]))
                self._changes[move].append((mask, change))
        for cell, fives in enumerate(self._fives):
            for five in fives:
                self._stars[cell] |= five | five << size

    def of(self, position: Position) -> tuple[int, int]:
        """`stones` and `codes`, in which the sides are numbered as `Side` numbers them."""
        stones = position.stones[0] | position.stones[1] << self.size
        return stones, sum([codes[stones & mask] for mask, codes in self._lines])

    def after(self, stones: int, codes: int, move: int) -> int:
        """`codes` once `move` is added to `stones`."""
        for mask, change in self._changes[move]:
            codes += change[stones & mask]
        return codes

    def planes(self, codes: int, side: int) -> tuple[bytes, bytes, bytes, bytes]:
        """The promise of `side` and of the other, and then the translated threats of each."""
        planes, other = codes.to_bytes(self.length, "little"), 1 - side
        return (
            planes[self.promise[side]],
            planes[self.promise[other]],
            planes[self.threats[side]].translate(THREATS),
            planes[self.threats[other]].translate(THREATS),
        )

    def gaps(self, stones: int, move: int) -> int:
        """The cells at which the mover could complete five through `move`, once it is played."""
        return self._gaps[move][stones & self._stars[move % self.size]]

    def fork_defences(self, stones: int, threats: bytes, offset: int) -> int:
        """The cells that stop every `FORK` in `threats`, whose side's moves start at `offset`."""
        defences, cell = -1, threats.find(FORK)
        while cell >= 0:
            gaps = self.gaps(stones, cell + offset)
            defences &= self.bits[cell] | (gaps if gaps.bit_count() == 2 else 0)
            cell = threats.find(FORK, cell + 1)
        return defences

    def _memo(self, work_out: Callable[[int], int]) -> _Memo:
        self._memos.append(memo := _Memo(work_out))
        return memo

    def _make_room(self) -> None:
        self._room -= 1
        if self._room < 0:
            self._room = self._capacity
            for memo in self._memos:
                memo.clear()

    def _change(self, codes: _Memo, bit: int, stones: int) -> int:
        self._make_room()
        return codes[stones | bit] - codes[stones]

    def _line_codes(self, line: range, stones: int) -> int:
        self._make_room()
        size, sides = self.size, [0, 0]
        for move in cells_of(stones):
            sides[move >= size] |= 1 << line.index(move % size)
        planes = bytearray(self.length)
        for side in (0, 1):
            if sides[side]:
                shapes = shapes_along(len(line), sides[side], sides[1 - side])
                for plane, table in zip((side, side + 2), _TABLES, strict=True):
                    start = plane * size
                    planes[start + line[0] : start + line[-1] + 1 : line.step] = shapes.translate(
                        table
                    )
        return int.from_bytes(planes, "little")

    def _find_gaps(self, move: int, stones: int) -> int:
        self._make_room()
        second, first = divmod(stones | self.bits[move], 1 << self.size)
        own, enemy = (second, first) if move >= self.size else (first, second)
        gaps, vacant = 0, ~own
        for five in self._fives[move % self.size]:
            if not five & enemy and (five & vacant).bit_count() == 1:
                gaps |= five & vacant
        return gaps


def _whole_lines(board: Board) -> list[range]:
    """The rows, columns and diagonals that have room for five, from edge to edge."""
    lines = []
    for dx, dy in _DIRECTIONS:
        for cell in range(board.size):
            x, y, _ = board.coordinates(cell)
            if not board.contains(x - dx, y - dy) and board.contains(x + 4 * dx, y + 4 * dy):
                step, length = dx + dy * board.width, 5
                while board.contains(x + length * dx, y + length * dy):
                    length += 1
                lines.append(range(cell, cell + length * step, step))
    return lines
