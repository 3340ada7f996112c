"""Plays games on every core. Each player is in another process, so here threads only wait."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from threading import Lock
from typing import NamedTuple

from qubic.engine.agents.match import Fixture, Mover
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.tools.arena.entrants import Player
from qubic.tools.arena.faults import Fault, Forfeit
from qubic.tools.arena.janitor import Janitor
from qubic.tools.arena.outsiders import Outsider
from qubic.tools.arena.program import Echo
from qubic.tools.arena.seat.protocol import Begin, PlayOut
from qubic.tools.arena.seat.seat import Seat
from qubic.tools.arena.terms import Terms
from qubic.tools.parallel import Job, Result, as_finished, core_count

_MOST_IDLE_SEATS = 40
"""Each has three pipes, and macOS lets a process have 256."""


@dataclass(frozen=True, eq=False)
class Contender:
    player: Player
    terms: Terms


class Outcome(NamedTuple):
    position: Position
    fault: Fault | None = None
    """What the side to move did, if that ended the game."""


class Referee:
    """Close it, which ends every process at once. `echo` hears what functions print."""

    def __init__(self, board: Board, processes: int | None, echo: Echo | None = None) -> None:
        self._board, self._echo = board, echo
        self._width = processes or core_count()
        self._threads = ThreadPoolExecutor(self._width)
        self._janitor, self._lock = Janitor(), Lock()
        self._idle: defaultdict[Contender | None, list[Seat]] = defaultdict(list)
        self.unloadable: dict[Contender, Fault] = {}

    def close(self) -> None:
        self._janitor.close()
        self._threads.shutdown(cancel_futures=True)
        for seats in self._idle.values():
            for seat in seats:
                seat.close()

    def each(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Each job's result, as it finishes, with a job running for each core."""
        return as_finished(self._threads, work, jobs, 2 * self._width)

    def try_loading(self, contenders: Iterable[Contender]) -> None:
        """Fill `unloadable`, so that a file that hangs as it loads is waited for only once."""
        functions = [each for each in contenders if not isinstance(each.player, str | Outsider)]
        self.unloadable |= {
            each: fault for each, fault in self.each(self._load, functions) if fault
        }

    def play(self, fixture: Fixture, a: Contender, b: Contender) -> Outcome:
        """One game. A player is started at its first turn, which a forfeit may spare it."""
        if isinstance(a.player, str) and isinstance(b.player, str):
            game = PlayOut(fixture, (a.player, a.terms.limits), (b.player, b.terms.limits))
            with self._seat(None) as seat:
                return Outcome(seat.play_out(game))
        position = fixture.opening
        movers: dict[bool, Mover] = {}
        with ExitStack() as seated:
            try:
                while not position.is_over:
                    if (is_b := position.to_move is not fixture.a_side) not in movers:
                        playing = self._playing(b if is_b else a, fixture.seed ^ is_b)
                        movers[is_b] = seated.enter_context(playing)
                    position = position.play(movers[is_b](position))
            except Forfeit as forfeit:
                return Outcome(position, forfeit.fault)
        return Outcome(position)

    def _load(self, contender: Contender) -> tuple[Contender, Fault | None]:
        try:
            with self._playing(contender, seed=0):
                return contender, None
        except Forfeit as forfeit:
            return contender, forfeit.fault

    @contextmanager
    def _playing(self, contender: Contender, seed: int) -> Iterator[Mover]:
        player, terms = contender.player, contender.terms
        if fault := self.unloadable.get(contender):
            raise Forfeit(fault)
        if isinstance(player, Outsider):
            with player.playing(self._janitor, terms.seconds, terms.grace) as mover:
                yield mover
            return
        with self._seat(None if isinstance(player, str) else contender) as seat:
            seat.begin(Begin(player, self._board, terms, seed))
            yield seat.move

    @contextmanager
    def _seat(self, owner: Contender | None) -> Iterator[Seat]:
        """One that has served this owner before, if one is free. Our own players share theirs."""
        with self._lock:
            idle = self._idle[owner].pop() if self._idle[owner] else None
        seat = idle or Seat(self._janitor, self._echo)
        spare: Seat | None = seat
        try:
            yield seat
            if seat.finish():
                spare = self._keep(owner, seat)
        finally:
            if spare:
                spare.close()

    def _keep(self, owner: Contender | None, seat: Seat) -> Seat | None:
        """Keep a seat for its owner's next game. Returns one for which there is no more room."""
        with self._lock:
            self._idle[owner].append(seat)
            if sum(map(len, self._idle.values())) <= _MOST_IDLE_SEATS:
                return None
            return max(self._idle[owner], *self._idle.values(), key=len).pop()
