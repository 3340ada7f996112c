"""A hint: the idea, the move, and any forced sequence behind it."""

from dataclasses import dataclass
from enum import Enum, auto

from qubic.engine.rules.board import Line


class Idea(Enum):
    WIN = auto()
    """A line can be finished."""
    BLOCK = auto()
    DELAY = auto()
    """A block, though the opponent has another threat."""
    SEQUENCE = auto()
    """A win by a run of threats."""
    QUIET_WIN = auto()
    DRAW = auto()
    """The move is proved to hold a draw, and none wins."""
    LOST = auto()
    """Every move is proved to lose."""
    DANGER = auto()
    """The opponent would have a run of threats after a pass."""
    NOTHING = auto()


@dataclass(frozen=True)
class Hint:
    idea: Idea
    moves: tuple[int, ...]
    """The move to play, followed by the rest of a sequence."""
    line: Line = ()
    """The line to finish or to block."""
    after_block: Idea | None = None
    """What a `BLOCK` is proved to lead to: `QUIET_WIN`, `DRAW` or `LOST`."""

    @property
    def certain(self) -> bool:
        """False if the move is only the search's estimate."""
        return self.idea not in (Idea.DANGER, Idea.NOTHING)
