"""Positions of Score Four, and a plain search of its endings that tries every move."""

from functools import cache
from random import Random

from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.position import Position

BOARD = parse_board("score4")
LINES_AT = [[mask for mask in BOARD.line_masks if mask >> cell & 1] for cell in range(BOARD.size)]
WHOLE = (1 << BOARD.size) - 1


def completes(stones, cell):
    return any((stones | 1 << cell) & line == line for line in LINES_AT[cell])


def open_cells(mine, theirs):
    playable = BOARD.playable(WHOLE ^ (mine | theirs))
    return [cell for cell in range(BOARD.size) if playable >> cell & 1]


def quiet_positions(seed):
    """Those with no win in one for either side, from a random game in which none is given away."""
    position, random = Position(BOARD), Random(seed)
    while not position.is_over:
        mine, theirs = position.sides
        cells = open_cells(mine, theirs)
        if any(completes(mine, cell) for cell in cells):
            return
        if not (blocks := [cell for cell in cells if completes(theirs, cell)]):
            yield position
        safe = [cell for cell in cells if cell >= 48 or not completes(theirs, cell + 16)]
        position = position.play(random.choice(blocks or safe or cells))


@cache
def endings(empty, count):
    """So many quiet positions, with `empty` empty cells or up to five fewer."""
    found, seed = [], 1000 * empty
    while len(found) < count:
        seed += 1
        found += [each for each in quiet_positions(seed) if 0 <= empty - each.empty_count <= 5]
    return found[:count]


@cache
def plain_value(mine, theirs):
    """1 if the side to move wins, 0 for a draw and -1 for a loss."""
    cells = open_cells(mine, theirs)
    if any(completes(mine, cell) for cell in cells):
        return 1
    best = -1 if cells else 0
    for cell in cells:
        if (best := max(best, -plain_value(theirs, mine | 1 << cell))) == 1:
            break
    return best


@cache
def wins_within(mine, theirs, plies):
    """Whether the side to move can force a win within so many moves by both sides."""
    cells = open_cells(mine, theirs) if plies > 0 else []
    return any(completes(mine, cell) for cell in cells) or any(
        loses_within(theirs, mine | 1 << cell, plies - 1) for cell in cells
    )


def loses_within(mine, theirs, plies):
    cells = open_cells(mine, theirs)
    if plies < 2 or not cells or any(completes(mine, cell) for cell in cells):
        return False
    return all(wins_within(theirs, mine | 1 << cell, plies - 1) for cell in cells)
