"""Seeded positions of five in a row."""

from random import Random

from qubic.engine.budget import Budget, Limits
from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.position import Position


def budget(nodes):
    return Budget(Limits(nodes=nodes), lambda: 0.0, Random(0))


def crowded(name, seed, stones, reach=2):
    """An unfinished game whose stones lie close together, somewhere on the board."""
    board, random = parse_board(name), Random(seed)
    position = Position(board).play(random.randrange(board.size))
    for _ in range(20 * stones):
        x, y, _ = board.coordinates(random.choice(position.moves))
        x, y = x + random.randint(-reach, reach), y + random.randint(-reach, reach)
        if board.contains(x, y) and position.free >> board.index(x, y) & 1:
            after = position.play(board.index(x, y))
            if not after.is_over and not after.threats(after.to_move.other):
                position = after
        if position.piece_count == stones:
            break
    return position
