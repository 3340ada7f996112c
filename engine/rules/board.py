"""The shape of a game: its cells, its lines and its symmetries."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import permutations, product

from qubic.engine.errors import BoardError
from qubic.engine.problems import Problem

FLAT_SIDES = range(3, 20)
CUBE_SIDES = range(3, 9)
SHORTEST_LINE = 3
LETTERS = "abcdefghijklmnopqrstuvwxyz"

Line = tuple[int, ...]
Point = tuple[int, int, int]
Symmetry = tuple[int, ...]
"""The board turned or mirrored: the cell that each cell goes to."""

# One of each opposite pair of steps (x, y, z), the one that leads to a higher cell.
DIRECTIONS: tuple[Point, ...] = tuple(
    (x, y, z) for z, y, x in product((-1, 0, 1), repeat=3) if (z, y, x) > (0, 0, 0)
)


@dataclass(frozen=True, init=False)
class Board:
    """A grid on which `k` in a row wins. `k` is the shortest side unless it is given.

    A cell is the number `x + width * (y + height * z)`, for column x, row y and layer z, each
    counted from 0 at the left or the bottom. A flat board has a depth of 1. Gravity pulls along y
    on a flat board and along z in a cube.
    """

    width: int
    height: int
    depth: int
    k: int
    gravity: bool

    def __init__(
        self, width: int, height: int, depth: int = 1, k: int | None = None, gravity: bool = False
    ) -> None:
        sides = (width, height) if depth == 1 else (width, height, depth)
        check_sides(sides)
        if k is None:
            k = min(sides)
        if not isinstance(k, int) or not SHORTEST_LINE <= k <= max(sides):
            raise BoardError(Problem.LINE_LENGTH, least=SHORTEST_LINE, most=max(sides))
        vars(self).update(width=width, height=height, depth=int(depth), k=k, gravity=bool(gravity))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without the derived tables."""
        return Board, (self.width, self.height, self.depth, self.k, self.gravity)

    @cached_property
    def size(self) -> int:
        """The number of cells."""
        return self.width * self.height * self.depth

    @property
    def is_cube(self) -> bool:
        """Whether the board has layers. Its sides may differ."""
        return self.depth > 1

    @property
    def has_columns(self) -> bool:
        """Whether it is a frame like Connect Four's, where a move is a column."""
        return self.gravity and not self.is_cube

    @property
    def sides(self) -> tuple[int, ...]:
        """Width and height, and for a cube its depth."""
        return (self.width, self.height, self.depth)[: 3 if self.is_cube else 2]

    @property
    def name(self) -> str:
        """The written notation, such as `5x5-k4`, or the short name where there is one."""
        for name, board in NAMED_BOARDS.items():
            if board == self:
                return name
        line = "" if self.k == min(self.sides) else f"-k{self.k}"
        return "x".join(map(str, self.sides)) + line + ("-gravity" if self.gravity else "")

    def contains(self, x: int, y: int, z: int = 0) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and 0 <= z < self.depth

    def index(self, x: int, y: int, z: int = 0) -> int:
        """The cell at a point, which must be on the board."""
        return x + self.width * (y + self.height * z)

    def coordinates(self, cell: int) -> Point:
        """The inverse of `index`."""
        row, x = divmod(cell, self.width)
        z, y = divmod(row, self.height)
        return x, y, z

    def cell_name(self, cell: int) -> str:
        """A cell's full coordinate: `d1`, or `2b3` in a cube."""
        x, y, z = self.coordinates(cell)
        return f"{z + 1 if self.is_cube else ''}{LETTERS[x]}{y + 1}"

    @cached_property
    def column_count(self) -> int:
        """The number of gravity columns, which is also the step from a cell to the one above."""
        return self.width * self.height if self.is_cube else self.width

    def column(self, cell: int) -> tuple[int, ...]:
        """The cells of the gravity column that holds `cell`, bottom first."""
        return tuple(range(cell % self.column_count, self.size, self.column_count))

    def playable(self, free: int) -> int:
        """Of the mask of all empty cells, those that can take a piece: the lowest, with gravity."""
        return free & ~(free << self.column_count) if self.gravity else free

    def ray(self, cell: int, direction: Point) -> Iterator[int]:
        """The cells beyond `cell` in a direction, up to the edge."""
        (x, y, z), (across, up, through) = self.coordinates(cell), direction
        while self.contains(x := x + across, y := y + up, z := z + through):
            yield self.index(x, y, z)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """Every run of `k` cells, each in order along the line."""
        return _lines(self)

    @cached_property
    def lines_through(self) -> tuple[tuple[Line, ...], ...]:
        """For each cell, the lines that hold it."""
        return tuple(tuple(self.lines[n] for n in numbers) for numbers in self.line_numbers_through)

    @cached_property
    def line_numbers_through(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the places in `lines` of the lines that hold it."""
        return _line_numbers_through(self)

    @cached_property
    def line_masks(self) -> tuple[int, ...]:
        """`lines` as bit masks, in which bit n stands for cell n."""
        return _line_masks(self)

    @cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """A group of cell permutations that keep the lines and gravity, the identity first.

        It holds the rotations and reflections. Where every side and the line are 4 long, or 5, it
        also holds the maps that turn the board inside out, which gives 4x4x4 its 192. Larger
        boards have such maps too, but too many to list: 9,216 on 8x8x8.
        """
        return _symmetries(self)


def check_sides(sides: tuple[int, ...]) -> None:
    """Raise `BoardError` unless two sides make a flat board, or three a cube."""
    flat = len(sides) == 2
    allowed = FLAT_SIDES if flat else CUBE_SIDES
    if not all(isinstance(side, int) and side in allowed for side in sides):
        raise BoardError(
            Problem.FLAT_SIDES if flat else Problem.CUBE_SIDES, least=allowed[0], most=allowed[-1]
        )


_cached_per_board = lru_cache(maxsize=16)


@_cached_per_board
def _lines(board: Board) -> tuple[Line, ...]:
    lines = []
    reach = board.k - 1
    for cell in range(board.size):
        x, y, z = board.coordinates(cell)
        for across, up, through in DIRECTIONS:
            if board.contains(x + reach * across, y + reach * up, z + reach * through):
                step = board.index(across, up, through)
                lines.append(tuple(range(cell, cell + board.k * step, step)))
    return tuple(lines)


@_cached_per_board
def _line_numbers_through(board: Board) -> tuple[tuple[int, ...], ...]:
    through: list[list[int]] = [[] for _ in range(board.size)]
    for number, line in enumerate(board.lines):
        for cell in line:
            through[cell].append(number)
    return tuple(map(tuple, through))


@_cached_per_board
def _line_masks(board: Board) -> tuple[int, ...]:
    return tuple(sum(1 << cell for cell in line) for line in board.lines)


# Reorderings that keep every line when made along all axes at once, by the board's side.
_SHUFFLES = {
    4: ((0, 2, 1, 3), (1, 0, 3, 2), (1, 3, 0, 2)),
    5: ((0, 3, 2, 1, 4), (1, 0, 2, 4, 3), (1, 4, 2, 0, 3)),
}


@_cached_per_board
def _symmetries(board: Board) -> tuple[Symmetry, ...]:
    shuffles = [tuple(range(max(board.sides)))]
    if not board.gravity and set(board.sides) == {board.k}:
        shuffles += _SHUFFLES.get(board.k, ())
    points = [board.coordinates(cell) for cell in range(board.size)]
    rigid = list(_rigid_symmetries(board, points))
    shuffled = [
        [
            board.index(shuffle[x], shuffle[y], shuffle[z] if board.is_cube else 0)
            for x, y, z in points
        ]
        for shuffle in shuffles
    ]
    return tuple(tuple(motion[cell] for cell in cells) for cells in shuffled for motion in rigid)


def _rigid_symmetries(board: Board, points: list[Point]) -> Iterator[list[int]]:
    """The rotations and reflections. Gravity acts along the last axis, which then stays put."""
    sides = board.sides
    last = len(sides) - 1
    for axes in permutations(range(len(sides))):
        if tuple(sides[axis] for axis in axes) != sides:
            continue
        for flips in product((False, True), repeat=len(sides)):
            if board.gravity and (axes[last] != last or flips[last]):
                continue
            moved = [
                [sides[axis] - 1 - point[axis] if flip else point[axis] for point in points]
                for axis, flip in zip(axes, flips, strict=True)
            ]
            yield list(map(board.index, *moved))


NAMED_BOARDS: dict[str, Board] = {
    "qubic": Board(4, 4, 4),
    "tictactoe": Board(3, 3),
    "connect4": Board(7, 6, k=4, gravity=True),
    "score4": Board(4, 4, 4, gravity=True),
    "gomoku": Board(15, 15, k=5),
}
