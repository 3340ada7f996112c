"""Starts that no game need reach."""

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.position import Position, Side


def random_set_up(rng, board, pieces):
    """Up to so many pieces, shared unevenly, with no line among them and either side to move."""
    stones, share = [0, 0], rng.random()
    for _ in range(pieces):
        cell = rng.choice(cells_of(board.playable((1 << board.size) - 1 ^ sum(stones))))
        liked = Side(rng.random() < share)
        for side in (liked, liked.other):
            more = stones[side] | 1 << cell
            if not any(mask & more == mask for mask in board.line_masks):
                stones[side] = more
                break
    return Position.set_up(board, tuple(stones), rng.choice(list(Side)))
