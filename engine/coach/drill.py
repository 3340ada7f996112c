"""Makes up exercises in spotting a line through the layers of Qubic."""

from random import Random

from qubic.engine.coach.exercise import Exercise, Goal
from qubic.engine.coach.oversights import quick_win
from qubic.engine.rules.board import NAMED_BOARDS, Line
from qubic.engine.rules.position import Position, Side

BOARD = NAMED_BOARDS["qubic"]

# Each round: along how many axes its line runs, whose it is, and how many pieces each side has.
_ROUNDS = (
    (1, Side.X, 3),
    (2, Side.O, 4),
    (3, Side.X, 5),
    (2, Side.X, 6),
    (3, Side.O, 7),
    (2, Side.O, 8),
)


def make_drill(random: Random) -> list[Exercise]:
    """Ever fuller boards. Each has just one line of three, for X to finish or to block."""
    return [_exercise(random, *each) for each in _ROUNDS]


def _exercise(random: Random, axes: int, owner: Side, pieces: int) -> Exercise:
    lines = [line for line in BOARD.lines if _climbs_along(line) == axes]
    while True:
        gap, *three = random.sample(line := random.choice(lines), BOARD.k)
        others = random.sample([c for c in range(BOARD.size) if c not in line], 2 * pieces - 3)
        cells = {owner: three + others[pieces:], owner.other: others[:pieces]}
        x, o = (sum(1 << cell for cell in cells[side]) for side in Side)
        nearly_full = [m for m in BOARD.line_masks for own in (x, o) if (m & own).bit_count() > 2]
        if len(nearly_full) > 1:
            continue
        start = Position.set_up(BOARD, (x, o), Side.X)
        if not quick_win(start.play(gap)):
            return Exercise(start, Goal.FINISH if owner is Side.X else Goal.DEFEND)


def _climbs_along(line: Line) -> int:
    """The number of coordinates that change along a line; 0 if it stays in one layer."""
    changes = [a != b for a, b in zip(*map(BOARD.coordinates, line[:2]), strict=True)]
    return sum(changes) if changes[-1] else 0
