"""The computer players, by name."""

from functools import partial

from qubic.engine.agents.agent import Agent
from qubic.engine.agents.classroom import random_move, textbook_move
from qubic.engine.agents.levels import make_level
from qubic.engine.agents.montecarlo import montecarlo_move
from qubic.engine.errors import QubicError
from qubic.engine.notation.players import COMPUTER_FORMS, HUMAN, LADDER, parse_player, split_player
from qubic.engine.problems import Problem
from qubic.engine.solve.oracle import Oracle
from qubic.engine.textbook import alphabeta, minimax

_SECONDS = 1.0
_SECONDS_FOR_A_SET_DEPTH = 10.0
"""A set depth can take years on a large board; after this long, a shallower answer is played."""


def make_agent(name: str, oracle: Oracle | None = None) -> Agent:
    """A new agent for a computer player. Keep it between moves, so that it can keep its tables."""
    kind, depth = split_player(_parse_computer(name))
    if kind in LADDER:
        return make_level(kind, oracle)
    if kind in ("random", "montecarlo"):
        return Agent(random_move if kind == "random" else montecarlo_move, _SECONDS)
    search = minimax if kind == "minimax" else alphabeta
    seconds = _SECONDS_FOR_A_SET_DEPTH if depth else _SECONDS
    return Agent(partial(textbook_move, search=search, depth=depth), seconds)


def _parse_computer(name: str) -> str:
    """As `parse_player`, but a person is neither accepted nor offered."""
    player = parse_player(name, COMPUTER_FORMS)
    if player == HUMAN:
        raise QubicError(Problem.NOT_A_COMPUTER, choices=COMPUTER_FORMS)
    return player
