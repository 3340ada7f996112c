"""How a player scores at qubic when it doesn't start, which nearly always means from a loss."""

from collections.abc import Iterator

from qubic.engine.agents.match import Tally, fixtures
from qubic.engine.budget import Limits
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.tools.arena.matches import Match
from qubic.tools.rows import Row

_GAMES = 80
_RANDOM_MOVES = 2
_STARTERS = ("hard", "level:8")


def second(games: int | None, player: str) -> Iterator[Row]:
    board = NAMED_BOARDS["qubic"]
    pairs = fixtures(board, 2 * (games or _GAMES), _RANDOM_MOVES, seed=1)
    defences = [each for each in pairs if each.a_side is not each.opening.starter]
    for starter in _STARTERS:
        tally = Tally()
        for fixture, end in Match(board, player, starter, Limits(0.25)).games(defences):
            tally = tally.after(fixture, end.position)
        low, high = tally.interval
        found = {"starter": starter, "games": tally.games} | vars(tally)
        yield found | {"percent": 100 * tally.score, "95% from": 100 * low, "to": 100 * high}
