"""A file of openings for a match."""

from pathlib import Path

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import is_blank_or_comment, parse_position
from qubic.engine.notation.text import LARGEST_FILE, check_size
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.game.model.decoding import text_lines


def read_openings(path: Path, board: Board) -> list[Position]:
    """The position on each line, but for blank lines and comments. There is at least one."""
    with path.open("rb") as file:
        content = file.read(LARGEST_FILE + 1)
    check_size(len(content))
    openings = []
    for number, line in enumerate(text_lines([content]), 1):
        try:
            if is_blank_or_comment(line):
                continue
            openings.append(parse_position(board, line))
            if openings[-1].is_over:
                raise QubicError("The game is already over.")
        except QubicError as error:
            raise QubicError(f"{path}, line {number}, on {board.name}: {error}") from None
    if not openings:
        raise QubicError(f"{path} has no openings. Write the moves of one on each line.")
    return openings
