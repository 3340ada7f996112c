"""Where one more defending stone could spoil a forced sequence."""

from qubic.engine.forced.tally import Tallies


def zone(tallies: Tallies, defence: int, line: tuple[int, ...]) -> int:
    """The cells outside which an extra stone leaves `line` a win. Some may be taken.

    `line` is a forced sequence that ends in a double threat, and `defence` the defender's tally
    before it. A stone matters if it takes a cell of the sequence, or gives the defender a threat
    that the attacker's next move doesn't block. For that it must join a line that lacks two
    stones, either now or after some of the forced blocks.
    """
    width, through, avoiding = tallies.width, tallies.through, tallies.avoiding
    cells = 1 << line[-1]
    seen = 0
    for turn in range(0, len(line) - 1, 2):
        move, block = line[turn], line[turn + 1]
        cells |= 1 << move | 1 << block
        defence &= avoiding[move + 1]
        seen |= defence
        blocked = defence & through[block + 1]
        defence = defence ^ blocked | blocked >> width
    return cells | tallies.cover(seen >> width & tallies.field)
