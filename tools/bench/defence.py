"""How well master plays Connect Four second, judged by bitbully."""

from collections.abc import Iterator
from random import Random

from qubic.engine.budget import Limits
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.tools.arena.movers import make_mover
from qubic.tools.arena.peers import peer_module
from qubic.tools.bench.judge import true_signs
from qubic.tools.parallel import in_parallel
from qubic.tools.rows import Row

_GAMES = 40
_OPPONENTS = ("hard", "bitbully", "medium", "bitbully")
_BITBULLY_SLIPS = 0.15
_LATE_MOVE = 17


def _judge_game(seed: int) -> list[tuple[int, bool]]:
    """For each of master's moves in a position that is not lost: its number, and if it held."""
    board, random = NAMED_BOARDS["connect4"], Random(seed)
    name = _OPPONENTS[seed % len(_OPPONENTS)]
    rival, careless, master = (
        make_mover(player, board, Limits(), seed) for player in (name, "medium", "master")
    )
    position, verdicts = Position(board), []
    while not position.is_over:
        if position.to_move is position.first:
            slips = name == "bitbully" and random.random() < _BITBULLY_SLIPS
            move = (careless if slips else rival)(position)
            if not position.moves:
                move = random.choice(position.legal_moves())
        else:
            move = master(position)
            values = true_signs(position)
            if (best := max(values.values())) >= 0:
                verdicts.append((len(position.moves) + 1, values[move] == best))
        position = position.play(move)
    return verdicts


def defence(games: int | None) -> Iterator[Row]:
    peer_module("bitbully")
    verdicts = [each for game in in_parallel(_judge_game, range(games or _GAMES)) for each in game]
    for first in (1, _LATE_MOVE):
        held = [kept for number, kept in verdicts if number >= first]
        share = 100 * sum(held) / len(held) if held else None
        yield {
            "from move": first,
            "moves": len(held),
            "kept the value": sum(held),
            "percent": share,
        }
