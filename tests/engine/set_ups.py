"""Starts that no game need reach."""

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats


def random_set_up(rng, board, pieces):
    """Up to so many pieces, shared unevenly, with no line among them and either side to move."""
    return _set_up(rng, board, pieces, quiet=False)


def quiet_set_up(rng, board, pieces):
    """The same, and as far as the pieces allow, with no line that can be completed at once."""
    return _set_up(rng, board, pieces, quiet=True)


def _set_up(rng, board, pieces, quiet):
    position, share = Position(board), rng.random()

    def options():
        cells, liked = cells_of(board.playable(position.free)), Side(rng.random() < share)
        rng.shuffle(cells)
        for side in (liked, liked.other):
            turn = Position.set_up(board, position.stones, side)
            yield from (after for after in map(turn.play, cells) if not after.is_over)

    def is_quiet(after):
        return not any(playable_threats(after, side) for side in Side)

    for _ in range(pieces):
        calm = next(filter(is_quiet, options()), None) if quiet else None
        position = calm or next(options(), position)
    return Position.set_up(board, position.stones, rng.choice(list(Side)))
