"""How each rung of the ladder scores against the one below."""

from collections.abc import Iterable, Iterator
from itertools import product

from qubic.engine.agents.match import Tally, fixtures
from qubic.engine.budget import MOST_NODES, Limits
from qubic.engine.notation.players import LADDER
from qubic.engine.rules.board import Board
from qubic.tools.arena.matches import Match
from qubic.tools.rows import Row

_OPENING_MOVES = 2
_NO_CLOCK = Limits(nodes=MOST_NODES)
"""The rungs below master limit their own nodes, so their games repeat on any machine."""


def ladder_rows(
    boards: Iterable[Board], rungs: Iterable[int], games: int, seed: int, processes: int | None
) -> Iterator[Row]:
    """A row for each board and each rung, by its number. master takes its own time."""
    for board, number in product(boards, rungs):
        below, rung = LADDER[number - 2 : number]
        match = Match(board, rung, below, Limits() if rung == "master" else _NO_CLOCK)
        tally = Tally()
        for fixture, ending in match.games(fixtures(board, games, _OPENING_MOVES, seed), processes):
            tally = tally.after(fixture, ending.position)
        low, high = tally.interval
        names = {"board": board.name, "rung": number, "player": rung, "against": below}
        yield names | vars(tally) | {"score": tally.score, "low": low, "high": high}
