"""The search for Score Four, and its evaluation."""

from qubic.engine.play.pegs.search import PegSearch, suits_pegs

__all__ = ["PegSearch", "suits_pegs"]
