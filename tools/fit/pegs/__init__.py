"""Fits the network that evaluates Score Four."""

from qubic.tools.fit.pegs.learning import GAMES, fitted_text

__all__ = ["GAMES", "fitted_text"]
