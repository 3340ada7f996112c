"""How many positions from games of qubic between the levels the solver settles in a second.

The games are kept, so that the figure doesn't move when a level does. They are the first
release's: two random moves, then each pair of levels in turn, at 10,000 nodes a move. Settings
are chosen on the tuning games, and figures come from the others.
"""

import time
from collections.abc import Iterator
from importlib.resources import files
from random import Random

from qubic.engine.budget import Budget, Limits
from qubic.engine.notation.moves import parse_position
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.engine.solve.oracle import Oracle
from qubic.tools.rows import Row

_BANDS = (range(4, 8), range(8, 10), range(10, 14), range(14, 20), range(20, 64))


def game_positions(tuning: bool) -> list[Position]:
    """Every unfinished position of four stones or more, game by game."""
    source = files("qubic.tools.bench") / f"qubic-{'tuning' if tuning else 'test'}-games.txt"
    games = source.read_text(encoding="utf-8").splitlines()
    ends = [parse_position(NAMED_BOARDS["qubic"], game) for game in games]
    return [end.rewind(count) for end in ends for count in range(_BANDS[0].start, len(end.moves))]


def settled(limit: int | None, tuning: bool = False) -> Iterator[Row]:
    """By number of stones. Each position gets an empty table and a second of processor time."""
    positions = game_positions(tuning)[:limit]
    for band in _BANDS:
        results = [(each, _is_settled(each)) for each in positions if len(each.moves) in band]
        if results:
            proved = sum(known for _, known in results)
            second = [known for each, known in results if each.to_move is not each.starter]
            yield {
                "stones": f"{band[0]}-{band[-1]}",
                "positions": len(results),
                "settled in 1 s": proved,
                "percent": 100 * proved / len(results),
                "second to move": len(second),
                "of those, settled": sum(second),
            }


def _is_settled(position: Position) -> bool:
    budget = Budget(Limits(seconds=1), time.process_time, Random(0))
    return Oracle(books=False).value(position, budget).known
