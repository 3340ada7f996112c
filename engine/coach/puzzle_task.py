"""What a puzzle asks, and what its answer turns on."""

from dataclasses import dataclass
from enum import StrEnum

from qubic.engine.rules.position import Position

WIN = "win"
"""Win within `length` moves of one's own."""
DEFEND = "defend"
"""Play the only move after which the other side can't force a win within `length` of its own."""
GUARD = "guard"
"""The same, where several moves may do."""
PARRY = "parry"
"""Play any move that leaves the other side no winning run of threats, however long."""


@dataclass(frozen=True)
class Exercise:
    """A task for the side to move."""

    start: Position
    kind: str
    length: int
    favourite: int | None = None
    """Of several guards, the one to give as the answer if it will do."""


class Theme(StrEnum):
    BLOCK = "block"
    """The other side was threatening a forced win, and a move with no threat stops it."""
    DOUBLE_THREAT = "double_threat"
    """A win in two that starts with a threat."""
    FORCED_SEQUENCE = "forced_sequence"
    """A longer win in which every move is a threat, or a defence by a threat."""
    QUIET_MOVE = "quiet_move"
    """A win with a move that is no threat."""
    ZUGZWANG = "zugzwang"
    """The defender would hold out if it could pass."""


@dataclass(frozen=True)
class Point:
    theme: Theme
    cell: int
    """The solver's move that shows it."""
