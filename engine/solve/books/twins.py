"""Positions that a symmetry of the board, or the order of the moves, makes alike."""

from functools import lru_cache

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import Board, Symmetry
from qubic.engine.rules.position import Position, Side, replay

Stones = tuple[int, int]
"""The starter's cells and the other side's, as bit masks."""


@lru_cache(maxsize=2)
def _images(board: Board) -> list[list[int]]:
    """For each cell, its bit under each symmetry."""
    return [[1 << symmetry[cell] for symmetry in board.symmetries] for cell in range(board.size)]


def _keys(board: Board, stones: Stones) -> list[int]:
    """The stones under each symmetry, in one integer with the starter's above the other's."""
    images = _images(board)
    keys = [0] * len(images[0])
    for mask, shift in zip(stones, (board.size, 0), strict=True):
        for cell in cells_of(mask):
            keys = [key | bit << shift for key, bit in zip(keys, images[cell], strict=True)]
    return keys


def stones_of(position: Position) -> Stones:
    return position.stones[position.starter], position.stones[position.starter.other]


def canonical_stones(board: Board, stones: Stones) -> Stones:
    """The least of their images, which all twins share."""
    return divmod(min(_keys(board, stones)), 1 << board.size)


def ways_to_canonical(position: Position) -> list[Symmetry]:
    """Every symmetry that takes `position` to its canonical image."""
    keys = _keys(position.board, stones_of(position))
    least = min(keys)
    return [way for way, key in zip(position.board.symmetries, keys, strict=True) if key == least]


def image(position: Position, symmetry: Symmetry) -> Position:
    """The same game under a symmetry, with X as the starter."""
    start = position.rewind(0)
    x, o = (sum(1 << symmetry[cell] for cell in cells_of(mask)) for mask in stones_of(start))
    moves = (symmetry[cell] for cell in position.moves)
    return replay(position.board, moves, Side(start.piece_count % 2), (x, o))


def canonical(position: Position) -> Position:
    """A standard image, with X as the starter. All twins give the same `stones`."""
    return image(position, ways_to_canonical(position)[0])


def replies(position: Position, cell: int) -> list[Position]:
    """The canonical positions after `cell` and each answer to it, without twins."""
    after = position.play(cell)
    board, keys = after.board, _keys(after.board, stones_of(after))
    images, shift = _images(board), 0 if after.piece_count % 2 else board.size
    found: dict[int, Position] = {}
    for answer in after.legal_moves():
        moved = [key | bit << shift for key, bit in zip(keys, images[answer], strict=True)]
        least = min(moved)
        if least not in found:
            found[least] = image(after.play(answer), board.symmetries[moved.index(least)])
    return list(found.values())
