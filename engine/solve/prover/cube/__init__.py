"""The prover for the 4x4x4 board, which fitted guesses steer. See docs/maintainers/proofs.md."""

from qubic.engine.solve.prover.cube.search import BOARD, CubeProver

__all__ = ["BOARD", "CubeProver"]
