"""The solver for endings of Score Four."""

from qubic.engine.solve.pegs.lines import BOARD
from qubic.engine.solve.pegs.solver import PegSolver

__all__ = ["BOARD", "PegSolver"]
