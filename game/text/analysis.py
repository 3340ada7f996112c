"""The words of the analysis board, its chooser and Set up."""

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats, threat_lines
from qubic.engine.solve.proof import Value
from qubic.game.text import naming

TITLE = "Analysis"
CHOOSE = "Choose a board to see a value on every move."
AS_LEFT = "As you left it"
AFRESH = "Start afresh"
BOARD = "Board"
PLAY_FROM_HERE = "Play from here"
BEST_MOVES = "Best moves"
KEY = "Key"
LEGEND = (
    "Greener is better; yellow resists longest. Square labels are proved: W3 wins in 3 moves,"
    " L≤5 loses within 5, D draws; small ones are a triangle up, a triangle down and a square."
    " Round labels are estimates, and 50% is even. The ringed move and the numbered pieces are"
    " the best line."
)
KEY_WORDS = {
    "win": ("W3", "Win in 3"),
    "draw": ("D", "Draw"),
    "loss": ("L2", "Loss in 2"),
    "estimate": ("62%", "Estimate"),
}
BEST_LINE = "Best line"
LINE = "Line"
LINE_KEY = "L"
AS_SET_UP = "As set up"
THE_START = "The start"
GAME_OVER = "Game over"
THINKING = "Thinking…"

VARIATIONS = "Variations"
START = "Start"
TREE_TOOLS = {
    "switch": ("Next variation", "Switch", "V"),
    "promote": ("Promote", "Promote", "P"),
    "delete": ("Delete", "Delete", "Delete"),
    "undo": ("Undo delete", "Undo", "U"),
    "game": ("Back to the game", "Game", "G"),
    "start": ("Back to the start", "Start", "G"),
}
"""Each one's name, what is written on it, and its key."""

SET_UP = "Set up"
TOOL = "Tool"
BRUSHES: dict[Side | None, str] = {Side.X: "Place X", Side.O: "Place O", None: "Erase"}
TURN = "Turn"
MOVERS = {Side.X: "X moves", Side.O: "O moves"}
CLEAR = "Clear"
UNDO_CLEAR = "Undo"
CLEARED = "The board is empty."
NOTHING_TO_ERASE = "Tap a piece to erase it."

_TURNS = {
    Value.WIN: "{side} to move, and wins",
    Value.DRAW: "{side} to move, and draws",
    Value.LOSS: "{side} to move, and loses",
    Value.UNKNOWN: "{side} to move",
}

# In full, and short enough for a cell.
_VALUES = {
    Value.WIN: ("win", "W"),
    Value.DRAW: ("draw", "D"),
    Value.LOSS: ("loss", "L"),
    Value.UNKNOWN: ("estimate {percent}%", "{percent}%"),
}
_SHORTEST = {
    Value.WIN: ("win in {turns}", "W{turns}"),
    Value.LOSS: ("loss in {turns}", "L{turns}"),
    Value.DRAW: ("draw in {turns}", "D{turns}"),
}
_BOUNDED = {
    Value.WIN: ("win within {turns}", "W≤{turns}"),
    Value.LOSS: ("loss within {turns}", "L≤{turns}"),
    Value.DRAW: ("draw within {turns}", "D≤{turns}"),
}


def value_words(move: MoveValue) -> str:
    """`win in 5`, `loss within 9`, `draw` or `estimate 62%`."""
    return _templates(move)[0].format(turns=move.turns, percent=move.estimate.percent)


def value_label(move: MoveValue) -> str:
    """For a cell: `W5`, `L≤9`, `D` or `62%`."""
    return _templates(move)[1].format(turns=move.turns, percent=move.estimate.percent)


def _templates(move: MoveValue) -> tuple[str, str]:
    if move.value is Value.UNKNOWN or move.turns is None:
        return _VALUES[move.value]
    return (_SHORTEST if move.proof.shortest else _BOUNDED)[move.value]


def valued_cell(label: str, move: MoveValue) -> str:
    return f"{label}, {value_words(move)}"


def try_move(position: Position, move: MoveValue) -> str:
    return f"Try {naming.move(position.board, move.cell)}: {value_words(move)}"


def tap_to_try(position: Position, move: MoveValue) -> str:
    return f"Tap again to try {naming.move(position.board, move.cell)}: {value_words(move)}"


def best(position: Position, move: MoveValue) -> str:
    """Why the best move is best, where the rules alone show it."""
    board, side = position.board, position.to_move
    name = naming.move(board, move.cell)
    if own := threat_lines(position, move.cell, side):
        return f"{side.name} completes a {naming.line_kind(board, own[0])} with {name}."
    if playable_threats(position, side.other) == [move.cell]:
        kind = naming.line_kind(board, threat_lines(position, move.cell, side.other)[0])
        return (
            f"{side.name} must block {side.other.name}’s {kind} with {name}: {value_words(move)}."
        )
    return f"Best for {side.name}: {name}, {value_words(move)}."


def best_line(position: Position, move: MoveValue) -> str:
    """What follows the best move, if anything is known to."""
    if len(move.line) < 2:
        return ""
    moves = naming.run_of_moves(position.board, position.to_move.other, move.line[1:])
    return f"Then perhaps {moves}." if move.value is Value.UNKNOWN else f"Then {moves}."


def turn(side: Side, value: Value) -> str:
    return _TURNS[value].format(side=side.name)


def result(winner: Side | None) -> str:
    return "It’s a draw" if winner is None else f"{winner.name} has won"


def spoken(*captions: str) -> str:
    """Captions, which have no full stops, to be read out one after another."""
    return " ".join(f"{caption}." for caption in captions)


def tally(proved: int, moves: int, thinking: bool) -> str:
    return f"Thinking… {proved} of {moves} proved" if thinking else f"{proved} of {moves} proved"


def last_move(position: Position) -> str:
    """`O column 4`."""
    return naming.run_of_moves(position.board, position.to_move.other, position.moves[-1:])


def trying(position: Position) -> str:
    return f"Trying move {len(position.moves)}: {last_move(position)}"


def tree_move(position: Position, played: bool, others: int) -> str:
    """The move that led to `position`, which has `others` as alternatives."""
    notes = [f"Move {len(position.moves)}: {last_move(position)}"]
    notes += [] if played else ["variation"]
    return ", ".join(notes + [f"one of {others + 1}"] * bool(others))


def promoted(position: Position) -> str:
    return f"{last_move(position)} now comes first at move {len(position.moves)}."


def deleted(position: Position) -> str:
    return f"Deleted the variation from move {len(position.moves)}, {last_move(position)}."


def restored(position: Position) -> str:
    return f"The variation from move {len(position.moves)}, {last_move(position)}, is back."


def afresh(board_title: str) -> str:
    return f"{AFRESH}: {board_title}"


def move_of(number: int, moves: int) -> str:
    return f"Move {number} of {moves}"


def bad_at(last: int) -> str:
    return f"“at” must be a move's number, from 0 to {last}."


def pieces(x: int, o: int) -> str:
    return f"X has {x} and O has {o}. Choose cells to change them, then Analyse."


def changed(cell: str, owner: Side | None, dropped: bool) -> str:
    if dropped:
        return f"Erased {cell}, and what was above it dropped."
    return f"{cell} is now empty." if owner is None else f"{cell} is now {owner.name}."


def tap_again(cell: str, owner: Side | None) -> str:
    """`owner` is what a second tap would leave there."""
    if owner is None:
        return f"Tap again to erase {cell}"
    return f"Tap again to place {owner.name} on {cell}"
