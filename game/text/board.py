"""The words on and around a board: its cells, its camera and its moves."""

from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side
from qubic.game.text import naming, words

PINCH = "Pinch to zoom in."
VIEW = "View"
CAMERA = "Camera"
CAMERA_COMMANDS = {
    "turn_left": ("Turn left", "Turn left"),
    "turn_right": ("Turn right", "Turn right"),
    "tilt_up": ("Tilt up", "Tilt up"),
    "tilt_down": ("Tilt down", "Tilt down"),
    "gather": ("Gather", "Gather"),
    "spread": ("Spread", "Spread"),
    "zoom_out": ("Zoom out", "Zoom out"),
    "zoom_in": ("Zoom in", "Zoom in"),
    "pan_left": ("Pan left", "Pan left"),
    "pan_right": ("Pan right", "Pan right"),
    "pan_up": ("Pan up", "Pan up"),
    "pan_down": ("Pan down", "Pan down"),
    "reset": ("Reset view", "Reset"),
    "flat": ("Flat view", "Flat"),
    "stack": ("Stack view", "Stack"),
}
"""Each button's name, and what is written on it."""

PAN_KEYS = "Shift with an arrow"

MOVES = "Moves"
NO_MOVES = "No moves yet"
FIRST_MOVE = "First move"
PREVIOUS_MOVE = "Previous move"
NEXT_MOVE = "Next move"
LATEST_MOVE = "Latest move"
COMMA = "comma"
FULL_STOP = "full stop"


def grid(board: Board) -> str:
    return f"{words.board_title(board)} board, {words.board_rule(board)}"


def cell(name: str, owner: Side | None, last: bool = False, winning: bool = False) -> str:
    notes = ["last move"] * last + ["winning line"] * winning
    return ", ".join([name, "empty" if owner is None else owner.name, *notes])


def tap_again(board: Board, cell: int) -> str:
    return f"Tap again to play {naming.move(board, cell)}"


def move(board: Board, number: int, side: Side, cell: int) -> str:
    return f"Move {number}: {side.name} {naming.move(board, cell)}"


def moves_played(game: Position) -> str:
    return f"Moves: {naming.whole_run(game.board, game.first, game.moves)}"


def move_number(number: int) -> str:
    """With a full stop, since a column's name is a number too."""
    return f"{number}."
