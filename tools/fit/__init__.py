"""Fits evaluations from self-play. A board with an evaluation of its own has a line in `FITS`."""

from collections.abc import Callable
from typing import Protocol

from qubic.tools.fit import cube, five, general, pegs


class Fit(Protocol):
    """A module that fits one evaluation."""

    GAMES: int
    """How many games gave the weights that the engine ships."""

    def fitted_text(self, games: int, seed: int, report: Callable[[str], None]) -> str:
        """The file that the engine reads the weights from. The same arguments repeat it."""


GENERAL: Fit = general
FITS: dict[str, Fit] = {
    "qubic": cube,
    "gomoku": five,
    "score4": pegs,
}
