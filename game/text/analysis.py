"""The words of the analysis board, its chooser and Set up."""

from collections.abc import Sequence

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.rules.position import Side
from qubic.engine.solve.proof import Value

TITLE = "Analysis"
CHOOSE = "Choose a board to see a value on every move."
BOARD = "Board"
PLAY_FROM_HERE = "Play from here"
BACK_TO_GAME = "Back to the game"
BACK_TO_START = "Back to the start"
BEST_MOVES = "Best moves"
KEY = "Key"
LEGEND = (
    "Proved: W3 wins in 3 moves, L≤5 loses within 5, D draws. 62% is only an estimate; 50% is even."
    " If cells are small, zoom in for every value."
)
AS_SET_UP = "As set up"
THE_START = "The start"
GAME_OVER = "Game over"
THINKING = "Thinking…"

SET_UP = "Set up"
TOOL = "Tool"
BRUSHES: dict[Side | None, str] = {Side.X: "Place X", Side.O: "Place O", None: "Erase"}
TURN = "Turn"
MOVERS = {Side.X: "X moves", Side.O: "O moves"}
CLEAR = "Clear"
CLEARED = "The board is empty."
NOTHING_TO_ERASE = "Tap a piece to erase it."

_TRIED_WRITTEN = 3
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


def value_letter(move: MoveValue) -> str:
    """For a cell that has no room for the label."""
    return _VALUES[move.value][1].format(percent=move.estimate.percent)


def _templates(move: MoveValue) -> tuple[str, str]:
    if move.value is Value.UNKNOWN or move.turns is None:
        return _VALUES[move.value]
    return (_SHORTEST if move.proof.shortest else _BOUNDED)[move.value]


def valued_cell(label: str, move: MoveValue) -> str:
    return f"{label}, {value_words(move)}"


def try_move(name: str, move: MoveValue) -> str:
    return f"Try {name}: {value_words(move)}"


def best(name: str, move: MoveValue) -> str:
    return f"Best: {name}, {value_words(move)}."


def turn(side: Side, value: Value) -> str:
    return _TURNS[value].format(side=side.name)


def result(winner: Side | None) -> str:
    return "It’s a draw" if winner is None else f"{winner.name} has won"


def spoken(*captions: str) -> str:
    """Captions, which have no full stops, to be read out one after another."""
    return " ".join(f"{caption}." for caption in captions)


def tally(proved: int, moves: int, thinking: bool) -> str:
    return f"Thinking… {proved} of {moves} proved" if thinking else f"{proved} of {moves} proved"


def trying(names: Sequence[str]) -> str:
    latest = " ".join(names[-_TRIED_WRITTEN:])
    return f"Trying … {latest}" if len(names) > _TRIED_WRITTEN else f"Trying {latest}"


def move_of(number: int, moves: int) -> str:
    return f"Move {number} of {moves}"


def bad_at(last: int) -> str:
    return f"“at” must be a move's number, from 0 to {last}."


def pieces(x: int, o: int) -> str:
    return f"X has {x} and O has {o}. Choose cells to change them, then Analyse."


def changed(cell: str, owner: Side | None) -> str:
    return f"{cell} is now empty." if owner is None else f"{cell} is now {owner.name}."


def tap_again(cell: str, owner: Side | None) -> str:
    """`owner` is what a second tap would leave there."""
    if owner is None:
        return f"Tap again to erase {cell}"
    return f"Tap again to place {owner.name} on {cell}"
