"""The first step of every reader: limit the text, and remove differences that mean nothing."""

from qubic.engine.errors import NotationError
from qubic.engine.problems import Problem

LONGEST_TEXT = 64 * 1024  # bytes of UTF-8
LARGEST_FILE = 32 * 1024 * 1024
"""Bytes, of a file that is held whole or of one line. web/page/files.js has the same figure."""

# Byte-order marks and zero-width spaces come along with pasted text. Editors swap in the dashes.
_PLAIN = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u2060", " ") | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
)


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise NotationError(Problem.FILE_TOO_LARGE, megabytes=LARGEST_FILE // 1024**2)


def tidy(text: str) -> str:
    """`text` with plain hyphens, and with single spaces between its words and none around them.

    Raises `NotationError` if it is over the limit.
    """
    if not isinstance(text, str):
        # Not for players: only a script can pass anything else.
        raise NotationError(f"Expected text, but got {type(text).__name__}.")
    if len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT:
        raise NotationError(Problem.TEXT_TOO_LONG, kilobytes=LONGEST_TEXT // 1024)
    return " ".join(text.translate(_PLAIN).split())


def squeeze(name: str) -> str:
    """A tidy name as it is looked up: `Tic-Tac-Toe` and `tic tac toe` give `tictactoe`."""
    return name.lower().replace(" ", "").replace("-", "")
