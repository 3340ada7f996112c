"""How every sentence names a move, a line and a run of moves."""

from collections.abc import Iterable, Sequence

from qubic.engine.notation.moves import move_name
from qubic.engine.rules.board import Board, Line
from qubic.engine.rules.position import Side

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MOST_MOVES_WRITTEN = 4


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def capital(phrase: str) -> str:
    """For the start of a sentence. A cell's name keeps its small letter."""
    return phrase[:1].upper() + phrase[1:] if phrase[:2].isalpha() else phrase


def listed(names: Iterable[str]) -> str:
    """`a`, `a and b`, or `a, b and c`."""
    *earlier, last = names
    return f"{', '.join(earlier)} and {last}" if earlier else last


def move(board: Board, cell: int) -> str:
    """`3b2`, `column 6` or `peg b2`."""
    name = move_name(board, cell)
    if not board.gravity:
        return name
    return f"peg {name}" if board.is_cube else f"column {name}"


def short_move(board: Board, cell: int) -> str:
    """For a small button, among other numbers: `3b2`, `col 6` or `b2`."""
    name = move_name(board, cell)
    return f"col {name}" if name.isdigit() else name


def height(board: Board, cell: int) -> str:
    """How high a cell is under gravity: `in row 2`, or in a cube `on level 2`."""
    _, row, level = board.coordinates(cell)
    return f"on level {level + 1}" if board.is_cube else f"in row {row + 1}"


def line_kind(board: Board, line: Line) -> str:
    """A noun that takes `a`, `the` or `this`."""
    first, second = board.coordinates(line[0]), board.coordinates(line[1])
    across, up, through = (a != b for a, b in zip(first, second, strict=True))
    if not through:
        return "diagonal" if across and up else "row" if across else "column"
    if not (across or up):
        return "stack" if board.gravity else "pillar"
    if across and up and set(board.sides) == {board.k}:
        return "corner-to-corner diagonal"
    return "diagonal through the layers"


def run_of_moves(board: Board, mover: Side, cells: Sequence[int]) -> str:
    """`O 4b4, X 4c4, O 4d4`, cut short if it is long."""
    if len(cells) > _MOST_MOVES_WRITTEN + 1:
        return f"{whole_run(board, mover, cells[:_MOST_MOVES_WRITTEN])}, and so on"
    return whole_run(board, mover, cells)


def whole_run(board: Board, mover: Side, cells: Sequence[int]) -> str:
    sides = (mover, mover.other)
    return ", ".join(f"{sides[n % 2].name} {move(board, cell)}" for n, cell in enumerate(cells))
