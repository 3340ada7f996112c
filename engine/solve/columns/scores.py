"""Scores, which `search.py` defines, the order in which to ask about them, and their proofs."""

from collections.abc import Callable

from qubic.engine.solve.proof import UNKNOWN, Proof, Value

Bounds = tuple[int, int]
"""The least and the most that a score can be."""
NextTarget = Callable[[int, int, int], int | None]
"""From bounds and the number of empty cells to the next score to ask about, if any."""

_QUICK_PLIES = 13  # wins this short are looked for first, since a near deadline prunes so much
_QUICK_WIN_PLIES = 9  # the same for `win_target`, where 7 and 11 both cost more nodes


def proof_of(low: int, high: int, left: int, line: tuple[int, ...]) -> Proof:
    """What the bounds prove of a position with `left` empty cells."""
    # A win ends on the mover's turn and a loss on the other's, so every other score is impossible.
    if low > 0:
        low += (left - low) % 2
        return Proof(Value.WIN, left + 1 - low, low >= high - 1, line)
    if high < 0:
        high -= (left + 1 + high) % 2
        return Proof(Value.LOSS, left + 1 + high, low >= high - 1, line)
    return Proof(Value.DRAW, line=line) if low == high else UNKNOWN


def win_target(low: int, high: int, left: int) -> int | None:
    if not low <= 0 < high:
        return None
    quick = left + 1 - _QUICK_WIN_PLIES
    return quick if 1 < quick <= high else 1


def value_target(low: int, high: int, left: int) -> int | None:
    return exact_target(low, high, left) if low <= 0 <= high else None


def exact_target(low: int, high: int, left: int) -> int:
    """A score above `low` and up to `high`."""
    quick = max(left + 1 - _QUICK_PLIES, 5)
    if low > 0:
        return max(low + 1, high - 2) if high >= quick else low + 1
    if high < 0:
        return min(high, low + 3) if -low >= quick else high
    if high >= quick and high >= -low:
        return high - 2
    if -low >= quick:
        return low + 3
    return 1 if high > 0 else 0


def cautious_target(low: int, high: int, left: int) -> int | None:
    """As `value_target`, but it asks about a draw before a slow win."""
    target = value_target(low, high, left)
    return 0 if target == 1 and low < 0 else target
