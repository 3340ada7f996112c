"""Matches between our players, the peers, other programs and users' functions."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from qubic.engine.agents.match import Fixture
from qubic.engine.budget import Limits
from qubic.engine.errors import QubicError
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.tools.arena.entrants import Entrant
from qubic.tools.arena.faults import Kind
from qubic.tools.arena.program import Echo
from qubic.tools.arena.referee import Contender, Referee
from qubic.tools.arena.terms import LOAD_SECONDS, MEGABYTES, PROGRAMS_GRACE, Terms


class Ending(NamedTuple):
    position: Position
    forfeit: str | None = None
    """What the side to move did, if that ended the game."""


Games = Generator[tuple[Fixture, Ending], None, None]


@dataclass(frozen=True)
class Match:
    board: Board
    a: str | Entrant
    b: str | Entrant
    limits: Limits
    grace: float = PROGRAMS_GRACE
    """The seconds by which a function or a program may overrun a move's time."""
    load_seconds: float = LOAD_SECONDS
    megabytes: int = MEGABYTES

    def games(
        self, fixtures: Iterable[Fixture], processes: int | None = None, echo: Echo | None = None
    ) -> Games:
        """Each game, as it ends. Closing the generator ends every process."""
        terms = Terms(self.limits, self.grace, self.load_seconds, self.megabytes)
        entrants = (Entrant(e, e) if isinstance(e, str) else e for e in (self.a, self.b))
        # A wrong name is refused now, before any process starts.
        a, b = (Contender(entrant.checked(self.board), terms) for entrant in entrants)

        def played() -> Games:
            with closing(Referee(self.board, processes, echo)) as referee:
                referee.try_loading([a, b])
                for fault in referee.unloadable.values():
                    if fault.kind is Kind.MISSING:
                        raise QubicError(fault.cause)
                for fixture, (end, loss) in referee.each(
                    lambda fixture: (fixture, referee.play(fixture, a, b)), fixtures
                ):
                    yield fixture, Ending(end, str(loss) if loss else None)

        return played()
