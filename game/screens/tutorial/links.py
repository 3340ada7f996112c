"""The way to each course and to the drill, for pages that offer them without loading them."""

from qubic.engine.notation.link import write_keys

FIRST_COURSE = "qubic"
COURSE_BOARDS = (FIRST_COURSE, "connect4", "score4", "gomoku")
DRILL_LINK = "page=tutorial&drill=1"


def course_link(board: str) -> str:
    """To the board's course, or to the first if it has none."""
    return write_keys({"page": "tutorial", "board": board if board in COURSE_BOARDS[1:] else ""})
