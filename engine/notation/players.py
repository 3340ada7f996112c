"""The names of those who can play a side."""

import re

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.notation.text import squeeze, tidy
from qubic.engine.problems import Problem

HUMAN = "human"
LEVELS = ("easy", "medium", "hard", "master")
TEXTBOOK_PLAYERS = ("minimax", "alphabeta")
"""These may be given a depth, as in `alphabeta:3`."""
COMPUTERS = (*LEVELS, "random", "montecarlo", *TEXTBOOK_PLAYERS)
BOOK_BOARDS = ("qubic", "connect4")
"""Where master is proved to win when it starts."""
DEPTHS = range(1, 100)
LONGEST_NAME = 24


def clean_name(text: str) -> str:
    """What a person is called, fit to show and to save: printable, with single spaces, and short.

    Control characters, marks of direction and surrogates all count as unprintable.
    """
    words = ("".join(filter(str.isprintable, word)) for word in text.split())
    return " ".join(filter(None, words))[:LONGEST_NAME].rstrip()


def parse_player(text: str) -> str:
    """`HUMAN` or one of `COMPUTERS`, with any depth, whatever the case and spacing of `text`."""
    text = tidy(text)
    name, colon, depth = text.partition(":")
    name, depth = squeeze(name), depth.strip()
    if name != HUMAN and name not in COMPUTERS:
        raise NotationError(Problem.NOT_A_PLAYER, text=excerpt(text), choices=(HUMAN, *COMPUTERS))
    if not colon:
        return name
    if name not in TEXTBOOK_PLAYERS or not re.fullmatch("0*[1-9][0-9]?", depth):
        raise NotationError(
            Problem.PLAYER_DEPTH, text=excerpt(text), least=DEPTHS[0], most=DEPTHS[-1]
        )
    return f"{name}:{depth.lstrip('0')}"


def split_player(player: str) -> tuple[str, int | None]:
    """The name and the depth in a result of `parse_player`."""
    name, _, depth = player.partition(":")
    return name, int(depth) if depth else None
