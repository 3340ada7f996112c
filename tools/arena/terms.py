"""The time and the memory that a player is given."""

from dataclasses import dataclass

from qubic.engine.budget import MOST_SECONDS, Limits
from qubic.engine.errors import QubicError

SECONDS = 1.0
"""For a move by anyone but our own players, if no time is given."""
PROGRAMS_GRACE = 10.0
"""A program's first move includes its start."""
LOAD_SECONDS = 10.0
MEGABYTES = 1024

_MEGABYTES = range(64, 1_000_001)


@dataclass(frozen=True)
class Terms:
    """What a player is allowed."""

    limits: Limits
    """For our own players and the peers. Its seconds are everybody's time for a move."""
    grace: float
    """The seconds by which a function or a program may overrun that."""
    load_seconds: float = LOAD_SECONDS
    megabytes: int = MEGABYTES
    in_own_folder: bool = False
    """Whether a file runs in its folder, and not in the caller's."""

    def __post_init__(self) -> None:
        if not 0 <= self.grace <= MOST_SECONDS:
            raise QubicError(f"The grace must be from 0 to {MOST_SECONDS:,} seconds.")
        if not 0 < self.load_seconds <= MOST_SECONDS:
            raise QubicError(f"The time to load must be above 0 and at most {MOST_SECONDS:,} s.")
        if self.megabytes not in _MEGABYTES:
            raise QubicError(f"The memory must be from {_MEGABYTES[0]} to {_MEGABYTES[-1]:,} MB.")

    @property
    def seconds(self) -> float:
        return self.limits.seconds or SECONDS
