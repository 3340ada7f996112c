"""Games in which master starts, against strong and varied defences."""

import time
from collections.abc import Iterator
from functools import partial
from random import Random

from qubic.engine.budget import Limits
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import forced_move
from qubic.tools.arena.movers import make_mover
from qubic.tools.parallel import in_parallel
from qubic.tools.rows import Row

_DEFENDERS_NODES = 5_000
_STRAYS = 0.25


def _play(board: Board, seed: int) -> tuple[bool, float]:
    """Whether master won, and its slowest move."""
    random, slowest = Random(seed), 0.0
    master = make_mover("master", board, Limits(), seed)
    name = "bitbully" if board.gravity else "master"
    defender = make_mover(name, board, Limits(nodes=_DEFENDERS_NODES), seed + 1)
    position = Position(board, Side(seed // 2 % 2))
    while not position.is_over:
        if position.to_move is position.first:
            started = time.perf_counter()
            move = master(position)
            slowest = max(slowest, time.perf_counter() - started)
        else:
            opening = len(position.moves) == 1 and seed % 2
            strays = board.gravity and random.random() < _STRAYS and forced_move(position) is None
            move = (
                random.choice(position.legal_moves()) if opening or strays else defender(position)
            )
        position = position.play(move)
    return position.winner is position.first, slowest


def trial(boards: list[Board], games: int, processes: int | None) -> Iterator[Row]:
    for board in boards:
        results = list(in_parallel(partial(_play, board), range(games), processes))
        wins, times = zip(*results, strict=True)
        yield {"board": board.name, "games": len(wins), "won": sum(wins), "slowest": max(times)}
