"""Short ways for a test to read and write."""

from qubic.engine.notation.reader import read_text
from qubic.engine.notation.writer import write


def read_games(text, **given):
    return [entry.only() for entry in read_text(text, **given)]


def written(games, form="pgn"):
    return "".join(write(games, form))


def briefly(entry):
    """`board setup moves result` for each reading, or else the error."""
    games = (" ".join(filter(None, (g.board, g.setup, g.moves, g.result))) for g in entry.readings)
    return " | ".join(games) or str(entry.error)


SAVINGS = {
    "as it is": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "capitals": str.upper,
    "small letters": str.lower,
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "indented": lambda text: "  " + text.replace("\n", " \n  "),
    "fenced": lambda text: f"```text\n{text}\n```\n",
    "titled": lambda text: f"Game 3: Anna vs Ben, 2024-03-05\n=====\n\n{text}",
}
