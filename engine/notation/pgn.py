"""My games' import and export, until they call the reader and the writer themselves."""

from collections.abc import Iterable, Iterator

from qubic.engine.notation.reader import read_text
from qubic.engine.notation.record import GameRecord
from qubic.engine.notation.text import LARGEST_FILE, check_size
from qubic.engine.notation.writer import write
from qubic.engine.rules.board import NAMED_BOARDS

__all__ = ["LARGEST_FILE", "check_size", "read_games", "write_games"]


def read_games(text: str) -> Iterator[GameRecord]:
    return (entry.only() for entry in read_text(text, preferred=NAMED_BOARDS["qubic"]))


def write_games(games: Iterable[GameRecord]) -> str:
    return "".join(write(games, "pgn"))


def decode(content: bytes) -> str:
    """A file's text: UTF-16 by its byte-order mark, else UTF-8, else Windows-1252."""
    check_size(len(content))
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return content.decode("utf-16", "replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")
