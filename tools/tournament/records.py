"""What a tournament is given, and what it gives."""

from dataclasses import dataclass

from qubic.engine.budget import Limits
from qubic.engine.errors import QubicError
from qubic.engine.notation.record import DRAWN, O_WINS, X_WINS
from qubic.tools.arena.faults import Fault
from qubic.tools.arena.terms import LOAD_SECONDS, MEGABYTES, SECONDS, Terms

GRACE = 0.1
"""A function that watches the clock notices a little late that its time is up."""
MOST_GAMES = 10_000
MOST_OPENING_MOVES = 20

PAGE, STANDINGS, CROSS_TABLE, GAMES = "index.html", "standings.csv", "crosstable.csv", "games.pgn"
REPORTS, JOURNAL = "reports", "journal.jsonl"
RESULT_FILES = (PAGE, STANDINGS, CROSS_TABLE, GAMES, REPORTS, JOURNAL)

_POINTS = {X_WINS: (1.0, 0.0), O_WINS: (0.0, 1.0), DRAWN: (0.5, 0.5)}


@dataclass(frozen=True)
class Settings:
    """All that decides the games, apart from the players."""

    board: str
    games: int = 2
    """For each pair."""
    seconds: float = SECONDS
    seed: int = 1
    opening: int = 2
    """The random moves that begin a game."""
    grace: float = GRACE
    load_seconds: float = LOAD_SECONDS
    megabytes: int = MEGABYTES

    def __post_init__(self) -> None:
        if self.games not in range(1, MOST_GAMES + 1):
            raise QubicError(f"Each pair plays from 1 to {MOST_GAMES:,} games.")
        if self.opening not in range(MOST_OPENING_MOVES + 1):
            raise QubicError(f"An opening has from 0 to {MOST_OPENING_MOVES} moves.")
        self.terms()

    def terms(self) -> Terms:
        limits = Limits(self.seconds)
        return Terms(limits, self.grace, self.load_seconds, self.megabytes, in_own_folder=True)


@dataclass(frozen=True)
class Played:
    """A game."""

    round: int
    """Which of this pair's games it is, from 1."""
    x: str
    o: str
    result: str
    """`1-0`, `0-1` or `1/2-1/2`; or `*` if both forfeited, since neither could be loaded."""
    moves: str
    """With spaces between them, the opening's too."""
    x_fault: Fault | None = None
    o_fault: Fault | None = None

    @property
    def was_played(self) -> bool:
        """Not if a player could not be loaded."""
        return not any(fault and fault.loading for fault in (self.x_fault, self.o_fault))

    def points(self, name: str) -> float:
        return _POINTS.get(self.result, (0.0, 0.0))[name == self.o]

    def fault(self, name: str) -> Fault | None:
        return self.o_fault if name == self.o else self.x_fault

    def opponent(self, name: str) -> str:
        return self.x if name == self.o else self.o


@dataclass(frozen=True)
class Standing:
    rank: int
    """By points. Players with equal points share a rank."""
    name: str
    points: float
    games: int
    wins: int
    draws: int
    losses: int
    forfeits: int
    """These are among the losses."""
    rating: int
    """On Elo's scale, where the field's average is 1500."""
    low: int
    high: int
    """The rating's 95% interval is from `low` to `high`."""


@dataclass(frozen=True)
class LeftOut:
    """A hand-in that can't play. Its text is safe to print."""

    name: str
    reason: str

    def __str__(self) -> str:
        return f"Left out {self.name}: {self.reason}"


@dataclass(frozen=True)
class Results:
    settings: Settings
    standings: tuple[Standing, ...]
    games: tuple[Played, ...]
    """In the order of the schedule, whichever ended first."""
    scheduled: int
    left_out: tuple[LeftOut, ...] = ()

    @property
    def finished(self) -> bool:
        return len(self.games) == self.scheduled

    def games_by_player(self) -> dict[str, list[Played]]:
        """In the order of the standings."""
        found: dict[str, list[Played]] = {standing.name: [] for standing in self.standings}
        for game in self.games:
            found[game.x].append(game)
            found[game.o].append(game)
        return found
