"""The words for a game on its way out."""

from typing import NamedTuple


class Form(NamedTuple):
    name: str
    use: str
    copy: str = ""
    """The name of the button that copies it, if it has one."""
    save: str = ""


TITLE = "Export"
OPENING = "Export. Choose a form."
COPY = "Copy"
SAVE = "Save"
FORMS = {
    "link": Form("Link", "Opens this game", copy="Copy link"),
    "pgn": Form("Text", "The whole game, like PGN", "Copy text", "Save text"),
    "diagram": Form("Diagram", "The position, for a chat", copy="Copy diagram"),
    "sgf": Form("SGF", "For gomoku programs", "Copy SGF", "Save SGF"),
    "psq": Form("Piskvork", "Gomocup’s .psq file", "Copy .psq", "Save .psq"),
    "png": Form("Picture", "The position, as a PNG", save="Save picture"),
}
COPIED = "Copied."
NOT_COPIED = "That could not be copied. Save the game as text instead."
NEEDS_A_PIECE = "A game needs a move or a set-up to be exported."
