"""Dropped files and pasted text, as the game receives them."""

from pathlib import Path

from qubic.engine.notation.text import LARGEST_FILE
from qubic.game.host import Received


def from_file(path: Path) -> Received:
    try:
        if not path.is_file():
            return Received(0, None, path.name)
        with path.open("rb") as file:
            return _received(file.read(LARGEST_FILE + 1), path.name)
    except OSError:
        return Received(0, None, path.name)


def from_text(text: str) -> Received:
    return _received(text.encode(errors="replace"))


def _received(content: bytes, name: str = "") -> Received:
    fits = len(content) <= LARGEST_FILE
    return Received.of(content, name) if fits else Received(len(content), None, name)
