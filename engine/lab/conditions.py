"""What was run, as the columns that every saved table of the lab ends with."""

from qubic.engine.lab.method import TECHNIQUES, Method
from qubic.engine.lab.table import Cell
from qubic.engine.notation.link import position_keys, write_keys
from qubic.engine.rules.position import Position

NONE = "none"


def conditions(position: Position, method: Method) -> dict[str, Cell]:
    """The position is written as a link's keys. One search has nothing random, so no seed."""
    keys = position_keys(position)
    return {
        "board": keys.pop("board"),
        "position": write_keys(keys) or "empty",
        "depth": method.depth or "end",
        "score": method.score,
        "eval": method.evaluation,
        "techniques": " ".join(name for name in TECHNIQUES if name in method.techniques) or NONE,
        "seed": NONE,
    }
