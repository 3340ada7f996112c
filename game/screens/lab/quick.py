"""How deep the lab searches a position when nobody has said."""

from qubic.engine.lab.estimate import estimate
from qubic.engine.lab.method import Method
from qubic.engine.rules.position import Position

QUICK_NODES = 1_200_000
"""A comparison expected to stay below this starts by itself."""


def quick_method(position: Position, techniques: frozenset[str] = frozenset()) -> Method:
    """To the end of the game if minimax soon reaches it, or else as deep as it soon reaches."""
    if estimate(position, Method("minimax")) <= QUICK_NODES:
        return Method(techniques=techniques)
    depth = 1
    while depth < 12 and estimate(position, Method("minimax", depth + 1)) <= QUICK_NODES / 3:
        depth += 1
    return Method(depth=depth, evaluation="lines", techniques=techniques)
