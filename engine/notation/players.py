"""The names of those who can play a side."""

import re

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.notation.text import squeeze, tidy
from qubic.engine.problems import Problem

HUMAN = "human"
LEVELS = ("easy", "medium", "hard", "master")
"""The rungs that have names."""
RUNG = "level"
LADDER = (
    *("easy", "level:2", "level:3"),
    *("medium", "level:5", "level:6"),
    *("hard", "level:8", "level:9"),
    "master",
)
"""Every rung, from `level:1` up, as `parse_player` gives it."""
TEXTBOOK_PLAYERS = ("minimax", "alphabeta")
"""These may be given a depth, as in `alphabeta:3`."""
CLASSROOM_PLAYERS = ("random", "montecarlo", *TEXTBOOK_PLAYERS)
COMPUTERS = (*LADDER, *CLASSROOM_PLAYERS)
COMPUTER_FORMS = (*LEVELS, f"{RUNG}:N", *CLASSROOM_PLAYERS)
"""`COMPUTERS` in short, for a message."""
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


def parse_player(text: str, choices: tuple[str, ...] = (HUMAN, *COMPUTER_FORMS)) -> str:
    """`HUMAN` or one of `COMPUTERS`, with any depth, whatever the case and spacing of `text`.

    A rung that has a name gets it, so that each player is written in one way.
    The error for an unknown name offers `choices`.
    """
    text = tidy(text)
    name, colon, number = text.partition(":")
    name, number = squeeze(name), number.strip()
    if name == RUNG:
        if not re.fullmatch("[0-9]{1,9}", number) or not 1 <= int(number) <= len(LADDER):
            raise NotationError(Problem.NOT_A_RUNG, text=excerpt(text), most=len(LADDER))
        return LADDER[int(number) - 1]
    if name != HUMAN and name not in COMPUTERS:
        raise NotationError(Problem.NOT_A_PLAYER, text=excerpt(text), choices=choices)
    if not colon:
        return name
    if name not in TEXTBOOK_PLAYERS or not re.fullmatch("0*[1-9][0-9]?", number):
        raise NotationError(
            Problem.PLAYER_DEPTH, text=excerpt(text), least=DEPTHS[0], most=DEPTHS[-1]
        )
    return f"{name}:{number.lstrip('0')}"


def split_player(player: str) -> tuple[str, int | None]:
    """The name and the depth in a result of `parse_player`. A rung has no depth."""
    if player in LADDER:
        return player, None
    name, _, depth = player.partition(":")
    return name, int(depth) if depth else None


def named_player(player: str) -> str:
    """`player`, or for a rung without a name, the nearest below that has one."""
    while player in LADDER and player not in LEVELS:
        player = LADDER[LADDER.index(player) - 1]
    return player
