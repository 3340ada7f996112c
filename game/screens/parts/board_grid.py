"""The board as rows of named cells, for keyboards and screen readers."""

from qubic.engine.notation.moves import cell_name
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.game.host import Grid, GridCell
from qubic.game.text import board as board_words
from qubic.game.view import BoardView

# Not for players: these are the DOM's names.
CURSOR_KEYS = frozenset(
    {"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"}
)


def move_cursor(board: Board, cell: int, key: str) -> int:
    """Where one of `CURSOR_KEYS` leads. Up and down run on from one layer into the next."""
    row, column = divmod(cell, board.width)
    column += {
        "ArrowLeft": -1,
        "ArrowRight": 1,
        "Home": -column,
        "End": board.width - 1 - column,
    }.get(key, 0)
    row += {"ArrowUp": 1, "ArrowDown": -1, "PageUp": board.height, "PageDown": -board.height}.get(
        key, 0
    )
    on_board = 0 <= column < board.width and 0 <= row < board.height * board.depth
    return row * board.width + column if on_board else cell


class GridMaker:
    """Describes the cells, and remembers them until the position or the resting camera changes."""

    def __init__(self, board: Board, view: BoardView) -> None:
        self._board = board
        self._view = view
        self._names = [cell_name(board, cell) for cell in range(board.size)]
        self._empty_labels = [board_words.cell(name, None) for name in self._names]
        self._label = board_words.grid(board)
        self._geometry: object = None
        self._position: Position | None = None
        self._rows: tuple[tuple[GridCell, ...], ...] = ()

    def grid(self, position: Position, cursor: int, zoom: float) -> Grid:
        board, view = self._board, self._view
        geometry = self._geometry
        if view.resting or geometry is None:
            geometry = zoom, [view.cell_box(cell) for cell in (0, board.width - 1, board.size - 1)]
        if geometry != self._geometry or position is not self._position:
            self._geometry, self._position = geometry, position
            cells = [
                GridCell(name, label, view.cell_box(cell).scaled(zoom))
                for cell, (name, label) in enumerate(
                    zip(self._names, self._labels(position), strict=True)
                )
            ]
            starts = reversed(range(0, board.size, board.width))
            self._rows = tuple(tuple(cells[start : start + board.width]) for start in starts)
        return Grid(self._label, self._rows, self._names[cursor])

    def _labels(self, position: Position) -> list[str]:
        labels = self._empty_labels.copy()
        last, winning = position.moves[-1:], position.winning_cells
        for cell in cells_of(position.stones[0] | position.stones[1]):
            facts = position.owner(cell), cell in last, cell in winning
            labels[cell] = board_words.cell(self._names[cell], *facts)
        return labels
