"""The first step of every reader: limit the text, and remove differences that mean nothing."""

import re

from qubic.engine.errors import NotationError
from qubic.engine.problems import Problem

LONGEST_TEXT = 64 * 1024  # bytes of UTF-8
LARGEST_FILE = 32 * 1024 * 1024
"""Bytes, of a file that is held whole or of one line. web/page/files.js has the same figure."""

# Byte-order marks and zero-width spaces come along with pasted text. Editors swap in the dashes.
_PLAIN = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u2060", " ") | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("、。", ",.")
_LOOK_ALIKES = str.maketrans(
    "\u0430\u0441\u0435\u043e\u0440\u0445\u043a\u043c\u0456"  # Cyrillic
    "\u0410\u0412\u0421\u0415\u041d\u041a\u041c\u041e\u0420\u0425\u0406"
    "\u0391\u0392\u0395\u0397\u0399\u039a\u039c\u039d\u039f\u03a7\u03bf",  # Greek
    "aceopxkmiABCEHKMOPXIABEHIKMNOXo",
)
_LONE_LETTER = re.compile(r"(?<![^\W\d])[\u0391-\u0456](?![^\W\d])")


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


def as_ascii(text: str) -> str:
    """Moves typed on another keyboard, in the ASCII that they look like. Words stay as they are."""
    if text.isascii():
        return text
    return _LONE_LETTER.sub(lambda one: one[0].translate(_LOOK_ALIKES), text.translate(_FULL_WIDTH))


def squeeze(name: str) -> str:
    """A tidy name as it is looked up: `Tic-Tac-Toe` and `tic tac toe` give `tictactoe`."""
    return name.lower().replace(" ", "").replace("-", "")
