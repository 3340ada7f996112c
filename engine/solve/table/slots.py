"""Where the table's file keeps each position.

A position is its *heights*, the number of stones in each column, and its *colouring*: a bit for
each stone, from the left column up and then rightwards, that is set if the stone is the starter's.

    . x .     heights    1 3 0 0 0 0 0
    . o .     colouring  0b1001: bit 0 is a1, and bits 1 to 3 are b1 to b3
    x o .

The file is `MARK`, a CRC-32 of the rest, and a section for each even number of stones up to `LAST`.
A section has a row for all heights, and a row a slot for each colouring, both in ascending order.
Of heights and their mirror image only the lesser's row is filled, so that the other packs to
nothing. An empty slot is 0.

Before `LAST` a slot is a byte: `ZERO` plus the score, as the column solver counts it. At `LAST` it
is two bits, the lowest first: `DRAWN` plus the score's sign.
"""

from functools import cache
from math import comb

WIDTH, HEIGHT = 7, 6
LAST = 12
MARK = b"qubic-table 1\n"
BODY = len(MARK) + 4
ZERO = 64
DRAWN = 2

Heights = tuple[int, ...]


@cache
def row_count(stones: int, columns: int = WIDTH) -> int:
    """The ways to share out so many stones."""
    if not columns:
        return int(not stones)
    return sum(row_count(stones - height, columns - 1) for height in range(min(stones, HEIGHT) + 1))


@cache
def colourings(stones: int) -> dict[int, int]:
    """Each colouring's place in a row."""
    even = (each for each in range(1 << stones) if each.bit_count() == (stones + 1) // 2)
    return {colouring: place for place, colouring in enumerate(even)}


@cache
def section_start(stones: int) -> int:
    """In bytes. The section after the last starts where the file ends."""
    if not stones:
        return BODY
    before = stones - 2
    slots = row_count(before) * comb(before, before // 2)
    return section_start(before) + (slots // 4 if before == LAST else slots)


def slot(heights: Heights, colouring: int) -> int:
    """Its number within its section."""
    row, rest = 0, sum(heights)
    places = colourings(rest)
    for done, height in enumerate(heights, 1):
        row += sum(row_count(rest - lower, WIDTH - done) for lower in range(height))
        rest -= height
    return row * len(places) + places[colouring]
