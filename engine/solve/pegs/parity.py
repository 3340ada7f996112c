"""Who must play under a threat: what the side that waits can get by only ever answering.

The waiter pairs the empty cells of each peg from the top, and answers the lower of a pair with the
upper. A playable cell that is left over is a *single*, and is answered with another single. The
mover can't take the cell under one of the waiter's threats, so that peg's pairs start below it:

    level 4     w   w   w   .           m   the mover gets it, and then the waiter gets w
    level 3     m   m   m   T           s   a single
    level 2     w   s   #   u           T   the waiter's threat, and u the cell under it
    level 1     m   #   #   s           #   a stone

This needs an even number of singles. A threat on the third level changes their number by one, so
the starter needs one such threat, and the other side none or two. If the mover can make no line of
the cells that it gets, it can't win; and if it must end by playing under a threat, it loses.
"""

from collections.abc import Sequence

from qubic.engine.rules.bits import cells_of
from qubic.engine.solve.pegs.lines import PEG, PEGS, SECOND_LEVEL, THIRD_LEVEL, TOP_LEVEL

NOTHING, HOLDS, WINS = range(3)

_UPPER = SECOND_LEVEL | TOP_LEVEL


def by_answering(
    empty: int,
    spare: int,
    lines: Sequence[int],
    threats: int,
    waiter_lines: Sequence[int],
    waiter_threats: int,
) -> int:
    """What the waiter is sure of, where neither side could win at once.

    `lines` and `threats` are the mover's. `spare` is 1 if there is a move that changes nothing.
    """
    second = waiter_threats & SECOND_LEVEL
    third = waiter_threats & THIRD_LEVEL & ~(second << PEGS)
    choices: Sequence[int] = (third,)
    if (empty.bit_count() + spare + third.bit_count()) % 2:
        choices = [third ^ 1 << cell for cell in cells_of(third)]
    for used in choices:
        closed = (second >> PEGS) * PEG | (used >> 2 * PEGS) * PEG
        paired = empty & ~closed
        singles = empty & ~(empty << PEGS) & (paired & _UPPER | used >> 2 * PEGS)
        answers = paired & _UPPER & ~singles
        denied = answers | empty & closed & ~(singles | (second | used) >> PEGS)
        if threats & ~denied:
            continue
        for line in lines:
            if not line & denied:
                # Two singles that answer each other keep the mover out of a line through both.
                pair = line & singles
                if not (rest := pair & pair - 1):
                    break
                singles ^= pair ^ rest & rest - 1
        else:
            missing = empty ^ answers
            if closed or waiter_threats & answers or any(not m & missing for m in waiter_lines):
                return WINS
            return HOLDS
    return NOTHING
