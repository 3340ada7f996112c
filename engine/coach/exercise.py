"""A task of the tutorial, and the facts about a wrong answer to it. The pupil is X."""

from dataclasses import dataclass
from enum import Enum, auto

from qubic.engine.rules.position import Position

THIRD_LEVEL = 2
"""As a coordinate, which counts from 0."""


class Goal(Enum):
    FINISH = auto()
    """Finish a line."""
    STRONGEST = auto()
    """Play on as many lines as any move can."""
    DEFEND = auto()
    """Leave O neither a win in one nor a double threat."""
    THIRD_LEVEL = auto()
    """Make a threat on the third level that can't be played yet."""
    DOUBLE = auto()
    """Win in two moves."""
    SEQUENCE = auto()
    """Win with a threat at every move."""
    ENDGAME = auto()
    """Win in any way. The whole game is searched, so few cells may be empty."""


@dataclass(frozen=True)
class Exercise:
    start: Position
    goal: Goal

    def is_done(self, position: Position) -> bool:
        """For a position that right answers have led to."""
        one_move = self.goal in (Goal.STRONGEST, Goal.DEFEND, Goal.THIRD_LEVEL)
        return position != self.start if one_move else position.is_over


class Fault(Enum):
    UNFINISHED = auto()
    """A line could have been finished."""
    WEAK = auto()
    ALLOWS_WIN = auto()
    """O then finishes a line."""
    ALLOWS_DOUBLE = auto()
    NO_THIRD_LEVEL = auto()
    QUIET = auto()
    """It doesn't threaten to win with the next move."""
    SPENT = auto()
    """After O's block there is no win by threats."""
    SLOW = auto()
    """After O's block there is still a win by threats, but another move was a double threat."""
    DRAWS = auto()
    LOSES = auto()


@dataclass(frozen=True)
class Refusal:
    fault: Fault
    cell: int
    """The wrong move."""
    replies: tuple[int, ...] = ()
    """The moves that would follow, O's first."""
