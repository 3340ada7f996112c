"""master against OpenSpiel's MCTS on Connect Four, by what each opening was worth to master."""

from collections.abc import Iterator

from qubic.engine.agents.match import Tally, fixtures
from qubic.engine.budget import Limits
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Value
from qubic.tools.arena.matches import Match
from qubic.tools.rows import Row

_GAMES = 80
_RANDOM_MOVES = 2
_ROWS = {Value.WIN: "won", Value.DRAW: "drawn", Value.LOSS: "lost", Value.UNKNOWN: "all"}


def mcts(games: int | None) -> Iterator[Row]:
    match, oracle = Match(NAMED_BOARDS["connect4"], "master", "openspiel", Limits(0.25)), Oracle()
    tallies = dict.fromkeys(_ROWS, Tally())
    for fixture, end in match.games(fixtures(match.board, games or _GAMES, _RANDOM_MOVES, seed=1)):
        value = oracle.look_up(fixture.opening).value
        ours = value if fixture.opening.to_move is fixture.a_side else value.flipped
        for row in {ours, Value.UNKNOWN}:
            tallies[row] = tallies[row].after(fixture, end.position)
    for row, tally in tallies.items():
        low, high = tally.interval
        found = {"from the start": _ROWS[row], "games": tally.games} | vars(tally)
        if tally.games:
            found |= {"percent": 100 * tally.score, "95% from": 100 * low, "to": 100 * high}
        yield found
