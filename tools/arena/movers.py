"""Our players and the peers, as functions from a position to a move."""

import time
from random import Random

from qubic.engine.agents.match import Mover
from qubic.engine.agents.roster import make_agent
from qubic.engine.budget import Budget, Limits
from qubic.engine.notation.players import parse_player, split_player
from qubic.engine.notation.text import squeeze
from qubic.engine.rules.board import Board
from qubic.engine.solve.table.supply import opening_table
from qubic.tools.arena.peers import PEERS
from qubic.tools.arena.terms import SECONDS


def make_mover(name: str, board: Board, limits: Limits, seed: int) -> Mover:
    """A player with empty tables. One that names its own depth gets all the time it needs."""
    if peer := PEERS.get(squeeze(name)):
        return peer(board, limits.seconds or SECONDS, seed)
    _, depth = split_player(parse_player(name))
    opening_table(board)  # before any clock starts
    agent, rng = make_agent(name), Random(seed)
    limits = Limits(depth=depth) if depth else agent.limits(limits)
    return lambda position: agent.choose(position, Budget(limits, time.perf_counter, rng))
