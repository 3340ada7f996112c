"""What the evaluation counts, worked out from scratch. An estimate is these times their weights.

The starter is side 0 and the second player side 1. Rows count from 1 at the bottom.
"""

from collections import Counter
from collections.abc import Mapping

from qubic.engine.rules.board import Board, Line
from qubic.engine.rules.position import Position

Weights = Mapping[str, int]

# No cell is on more than 64 lines, so the sum of their weights fits in 16 bits.
HEAVIEST_LINE = 1000


def family(board: Board) -> str:
    """The name of the set of weights that suits a board."""
    # Not for players: a key of the fitted weights.
    return ("cube" if board.is_cube else "flat") + (" gravity" if board.gravity else "")


def line_kinds(board: Board, line: Line) -> tuple[str, str]:
    """What sort of line this is to each side.

    As the columns fill, the starter tends to get the odd rows, and the second player the even.
    """
    if not board.gravity:
        return "line", "line"
    step = board.column_count
    if line[1] - line[0] == step:
        return "upright", "upright"
    if line[0] // step != line[1] // step:
        return "slanting", "slanting"
    # Not for players: keys of the fitted weights.
    return ("other row", "own row") if line[0] // step % 2 else ("own row", "other row")


def line_weights(weights: Weights, kind: str, k: int) -> list[int]:
    """The worth of an open line by its number of stones, from 0 to `k`. It never falls.

    "line 2" names a line that lacks two stones. One that lacks more than any that was fitted is
    worth a third of the next.
    """
    # Without gravity a line that lacks one is answered at once, so its worth only orders moves.
    worths = [weights.get(f"{kind} 1") or 2 * weights[f"{kind} 2"]]
    for lacking in range(2, k):
        worths.append(min(worths[-1], weights.get(f"{kind} {lacking}", worths[-1] // 3)))
    worths = [max(1, min(HEAVIEST_LINE, worth)) for worth in worths]
    return [0, *reversed(worths), worths[0]]


class Rows:
    """Judges the threats that gravity doesn't let anyone play yet."""

    def __init__(self, board: Board) -> None:
        self._step = step = board.column_count
        self._shifts = range(step, board.size, step)
        self._odd = sum(((1 << step) - 1) << start for start in range(0, board.size, 2 * step))

    def features(self, starter: int, second: int) -> dict[str, int]:
        """The counts for the starter, given the empty cells that complete each side's lines."""
        step, odd = self._step, self._odd
        # A threat just above one of the opponent's never comes into play.
        starter, second = starter & ~(second << step), second & ~(starter << step)
        starter_controls = bool(starter & odd & ~self._above(second & ~odd))
        return {
            "starter odd": (starter & odd).bit_count(),
            "starter even": (starter & ~odd).bit_count(),
            "second odd": -(second & odd).bit_count(),
            "second even": -(second & ~odd).bit_count(),
            "stacked": bool(starter & starter << step) - bool(second & second << step),
            "starter controls": int(starter_controls),
            "second controls": -bool(second & ~odd and not starter_controls),
        }

    def _above(self, cells: int) -> int:
        above = 0
        for shift in self._shifts:
            above |= cells << shift
        return above


def features(position: Position) -> Counter[str]:
    """The counts for the side to move, less those for the opponent."""
    board, side = position.board, position.piece_count % 2
    mine, theirs = position.sides
    counts = Counter(tempo=1)
    for line, mask in zip(board.lines, board.line_masks, strict=True):
        if bool(mask & mine) != bool(mask & theirs):
            lacking = (mask & ~(mine | theirs)).bit_count()
            owner, sign = (side, 1) if mask & mine else (1 - side, -1)
            counts[f"{line_kinds(board, line)[owner]} {lacking}"] += sign
            if lacking == 2 and owner == side and not board.gravity:
                counts["initiative"] += 1
    if board.gravity:
        starter, second = (
            sum(1 << cell for cell in position.threats(player))
            for player in (position.starter, position.starter.other)
        )
        for name, count in Rows(board).features(starter, second).items():
            counts[name] = -count if side else count
    return counts
