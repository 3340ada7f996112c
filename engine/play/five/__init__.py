"""The search for five in a row on a flat board."""

from qubic.engine.play.five.scorer import MoveScorer
from qubic.engine.play.five.search import FiveSearch, suits_five

__all__ = ["FiveSearch", "MoveScorer", "suits_five"]
