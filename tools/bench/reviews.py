"""How much of a Connect Four game the review judges, and how truly, beside bitbully."""

from collections.abc import Iterator

from qubic.engine.coach.review_verdicts import verdicts
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.server import Service
from qubic.engine.solve.proof import Value
from qubic.tools.arena.peers import peer_module
from qubic.tools.bench.judge import VALUES, imperfect_game, true_signs
from qubic.tools.parallel import in_parallel
from qubic.tools.rows import Row

_GAMES = 20
_LATE_MOVE = 17


def _check_review(seed: int) -> list[tuple[int, bool, bool]]:
    """For each move: its number, whether it was judged, and whether anything said was false."""
    game = imperfect_game(seed)
    found = Service().run(Review(game))
    checks = []
    for index, verdict in enumerate(verdicts(game, found.standings)):
        position = game.rewind(index)
        signs = true_signs(position)
        best, played = max(signs.values()), signs[game.moves[index]]
        false = any(
            value not in (Value.UNKNOWN, VALUES[sign])
            for value, sign in ((verdict.before, best), (verdict.after, played))
        )
        if verdict.better is not None:
            false |= signs[verdict.better] != best
        judged = Value.UNKNOWN not in (verdict.before, verdict.after)
        checks.append((index + 1, judged, false))
    return checks


def reviews(games: int | None) -> Iterator[Row]:
    peer_module("bitbully")
    checks = [each for game in in_parallel(_check_review, range(games or _GAMES)) for each in game]
    for first in (1, _LATE_MOVE):
        judged = [done for number, done, _ in checks if number >= first]
        yield {
            "from move": first,
            "moves": len(judged),
            "judged": sum(judged),
            "percent": 100 * sum(judged) / len(judged) if judged else None,
            "false": sum(false for number, _, false in checks if number >= first),
        }
