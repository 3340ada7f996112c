"""Short ways for a test to read and write."""

from qubic.engine.notation.reader import read_text
from qubic.engine.notation.writer import write


def read_games(text, **given):
    return [entry.only() for entry in read_text(text, **given)]


def written(games, form="pgn"):
    return "".join(write(games, form))
