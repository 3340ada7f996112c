"""The words for pasted text."""

from qubic.engine.rules.position import Position
from qubic.game.text import common, words

TITLE = "Paste a game"
PASTE = "Paste"
BOX = "Paste a game or a position"
PLACEHOLDER = "Or paste a game, a position or a link"
LONG_PLACEHOLDER = "Paste or type here"
OPEN = "Open"
NOTE = (
    "Moves, a link, a diagram from a chat, or another program’s game: PGN, SGF, .psq, Renju.net, "
    "PlayOK, or a row of a data set."
)
WHICH_BOARD = "Which board?"
PASTED_GAME = "Pasted game"
KEEP = "Keep in My games"


def unreadable(why: str) -> str:
    return common.sentences("That can’t be opened.", why)


def which_board(line: int = 0, games: int = 1) -> str:
    if games > 1:
        return (
            f"{games:,} games can be read in more than one way. Here is the first, from line "
            f"{line:,}. Your choice holds for all that it fits."
        )
    if line > 1:
        return f"The game on line {line:,} can be read in more than one way. Choose one."
    return "That can be read in more than one way. Choose one."


def one_reading(board: str, number: int) -> str:
    """Where two readings share a board."""
    return f"{board}, reading {number}"


def standing(position: Position) -> str:
    if position.winner is not None:
        state = f"{position.winner.name} has won"
    else:
        state = "Drawn" if position.is_over else f"{position.to_move.name} to move"
    return common.facts(words.moves(len(position.moves)) if position.moves else "", state)
