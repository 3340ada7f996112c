"""Matches between our players, the peers, other programs and users' functions."""

import random
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import NamedTuple

from qubic.engine.agents.match import Fixture, Mover
from qubic.engine.agents.roster import make_agent
from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import NotationError, QubicError
from qubic.engine.notation.moves import parse_move, write_moves
from qubic.engine.notation.players import parse_player, split_player
from qubic.engine.notation.text import squeeze
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.solve.table.supply import opening_table
from qubic.public import game_at
from qubic.tools.arena.outsiders import Outsider, names_a_program
from qubic.tools.arena.peers import PEERS
from qubic.tools.arena.program import Forfeit
from qubic.tools.classroom.user_code import load_function, names_a_file
from qubic.tools.parallel import in_parallel

_PEER_SECONDS = 1.0


def make_mover(name: str, board: Board, limits: Limits, seed: int) -> Mover:
    """A player with empty tables. One that names its own depth gets all the time it needs."""
    if names_a_file(name):
        return _user_mover(name, seed)
    if peer := PEERS.get(squeeze(name)):
        return peer(board, limits.seconds or _PEER_SECONDS, seed)
    try:
        _, depth = split_player(parse_player(name))
    except NotationError as error:
        raise NotationError(
            f"{error} A match also takes {', '.join(PEERS)}, file.py:function, "
            "pipe:COMMAND and pbrain:COMMAND."
        ) from None
    opening_table(board)  # before any clock starts
    agent, rng = make_agent(name), random.Random(seed)
    limits = Limits(depth=depth) if depth else agent.limits(limits)
    return lambda position: agent.choose(position, Budget(limits, time.perf_counter, rng))


def _user_mover(name: str, seed: int) -> Mover:
    function = load_function(name)
    random.seed(seed)  # so that a function that uses the module's own generator repeats

    def move(position: Position) -> int:
        answer = function(game_at(position))
        try:
            return parse_move(position, str(answer))
        except QubicError as error:
            raise QubicError(f"{name} went wrong after {write_moves(position)}. {error}") from None

    return move


class Ending(NamedTuple):
    position: Position
    forfeit: str | None = None
    """What the side to move did, if that ended the game."""


@dataclass(frozen=True)
class Match:
    board: Board
    a: str
    b: str
    limits: Limits
    grace: float = 10.0
    """The seconds by which a program may overrun a move's time."""

    def games(
        self, fixtures: Iterable[Fixture], processes: int | None = None
    ) -> Iterator[tuple[Fixture, Ending]]:
        """Each game, as it ends."""
        for name in (self.a, self.b):  # A wrong name is refused before any process starts.
            self._player(name, seed=0)
        return in_parallel(self._ending, fixtures, processes)

    def play(self, fixture: Fixture) -> tuple[Fixture, Position]:
        """One game and its last position."""
        return fixture, self._ending(fixture)[1].position

    def _ending(self, fixture: Fixture) -> tuple[Fixture, Ending]:
        position, seed = fixture.opening, fixture.seed
        with self._player(self.a, seed) as a, self._player(self.b, seed ^ 1) as b:
            try:
                while not position.is_over:
                    mover = a if position.to_move is fixture.a_side else b
                    position = position.play(mover(position))
            except Forfeit as forfeit:
                return fixture, Ending(position, str(forfeit))
        return fixture, Ending(position)

    def _player(self, name: str, seed: int) -> AbstractContextManager[Mover]:
        if names_a_program(name):
            seconds = self.limits.seconds or _PEER_SECONDS
            return Outsider.named(name, self.board).playing(seconds, self.grace)
        return nullcontext(make_mover(name, self.board, self.limits, seed))
