"""The names of those who can play a side."""

from qubic.engine.errors import NotationError, quote
from qubic.engine.text import squeeze, tidy

HUMAN = "human"
LEVELS = ("easy", "medium", "hard", "master")
COMPUTERS: tuple[str, ...] = LEVELS


def parse_player(text: str) -> str:
    """`HUMAN` or one of `COMPUTERS`, whatever the case and spacing of `text`."""
    text = tidy(text)
    name = squeeze(text)
    if name != HUMAN and name not in COMPUTERS:
        choices = ", ".join((HUMAN, *COMPUTERS))
        raise NotationError(f"{quote(text)} is not a player. Choose from {choices}.")
    return name
