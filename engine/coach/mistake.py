"""A move that a player can learn from, and the order in which such moves are taught."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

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


class Merit(Enum):
    """What is known of the better move. All but the last are proved."""

    WINS = auto()
    DRAWS = auto()
    STOPS = auto()
    """It does not allow what the mistake allowed."""
    LASTS = auto()
    """Every move loses, and none as late as this."""
    ESTIMATED = auto()


@dataclass(frozen=True)
class Mistake:
    ply: int
    """The move's number, from 1, counting both sides' moves."""
    side: Side
    kind: Kind
    better: int
    punishment: tuple[int, ...] = ()
    """How the opponent could then win: both sides' cells, from the opponent's reply.

    After a quiet move it is only the first of them, if that is known.
    """
    merit: Merit = Merit.STOPS

    @property
    def is_gift(self) -> bool:
        """Whether the move, under gravity, gave the opponent the winning cell above it."""
        return self.kind is Kind.ALLOWED_SEQUENCE and len(self.punishment) == 1


def most_teachable(mistakes: Iterable[Mistake], side: Side | None = None) -> Mistake | None:
    """The easiest to see of `side`'s, or of anyone's. Of two alike, the later cost more."""

    def difficulty(mistake: Mistake) -> tuple[int, bool, int]:
        kind = Kind.ALLOWED_DOUBLE if mistake.is_gift else mistake.kind
        return list(Kind).index(kind), not mistake.is_gift, -mistake.ply

    return min(
        (each for each in mistakes if side in (None, each.side)), key=difficulty, default=None
    )
