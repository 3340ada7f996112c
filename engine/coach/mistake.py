"""A move that a player can learn from, and the order in which such moves are taught."""

from dataclasses import dataclass
from enum import StrEnum

from qubic.engine.rules.position import Side


class Kind(StrEnum):
    """From the easiest for a person to see."""

    MISSED_WIN = "missed_win"
    """A line could be finished."""
    MISSED_BLOCK = "missed_block"
    """The opponent's only threat was left open."""
    ALLOWED_DOUBLE = "allowed_double"
    """The opponent could then make two threats that one move can't both stop."""
    ALLOWED_SEQUENCE = "allowed_sequence"
    """The opponent could then win by a run of threats or, under gravity, on top of the move."""
    QUIET = "quiet"


@dataclass(frozen=True)
class Mistake:
    ply: int
    """The move's number, from 1, counting both sides' moves."""
    side: Side
    kind: Kind
    better: int
    punishment: tuple[int, ...] = ()
    """How the opponent could then win: both sides' cells, from the opponent's reply."""
