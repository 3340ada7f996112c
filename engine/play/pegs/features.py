"""What the evaluation sees of a position of Score Four.

Side 0 is the starter, who moves when the number of stones is even. Levels count from 0, so the
third, on which most games are decided, is level 2.
"""

from collections.abc import Sequence
from typing import NamedTuple

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import NAMED_BOARDS, Line, Symmetry
from qubic.engine.rules.position import Position

BOARD = NAMED_BOARDS["score4"]
PEGS = BOARD.column_count
THIRD_LEVEL = 0xFFFF << 2 * PEGS

# A cell's state. A stone's is `STONE` plus its side.
FLOATING, PLAYABLE, STONE = range(3)

THREAT_KINDS = ("threat0", "threat1", "shared", "stack0", "stack1")
MOST_COUNTED = 2
_STONES_IN_A_PHASE = 4


class Feature(NamedTuple):
    kind: str
    cells: tuple[int, ...] = ()
    """Where it is, ascending."""

    @property
    def name(self) -> str:
        return ".".join([self.kind, *map(str, self.cells)])

    def image(self, symmetry: Symmetry) -> "Feature":
        return Feature(self.kind, tuple(sorted([symmetry[cell] for cell in self.cells])))


def features(position: Position) -> list[Feature]:
    """All of them, from scratch, where neither side could win at once. Some may repeat."""
    states = cell_states(position)
    found = [turn_feature(position.piece_count)]
    for line in BOARD.lines:
        found += line_features(line, [states[cell] for cell in line])
    sides = position.starter, position.starter.other
    return found + threat_features(*(sum(1 << c for c in position.threats(s)) for s in sides))


def cell_states(position: Position) -> list[int]:
    first, playable = position.stones[position.starter], BOARD.playable(free := position.free)
    return [
        playable >> cell & 1 if free >> cell & 1 else STONE + 1 - (first >> cell & 1)
        for cell in range(BOARD.size)
    ]


def turn_feature(stones: int) -> Feature:
    """Who moves, and how late in the game."""
    return Feature(f"turn{stones % 2}-{stones // _STONES_IN_A_PHASE}")


def line_features(line: Line, states: Sequence[int]) -> list[Feature]:
    """What a line adds, unless it holds three of a side's stones: that is a threat."""
    owners = {state - STONE for state in states if state >= STONE}
    gaps = [(cell, state) for cell, state in zip(line, states, strict=True) if state < STONE]
    if line[1] - line[0] == PEGS:
        owner = str(*owners) if len(owners) == 1 else ""
        return [Feature(f"peg{owner}", (gaps[0][0],))] if gaps else []
    if not owners:
        return [Feature("empty", (line[0], line[-1]))]
    if len(owners) > 1 or len(gaps) < 2:
        return []
    (side,) = owners
    if len(gaps) == 3:
        level = line[states.index(STONE + side)] // PEGS
        return [Feature(f"one{side}-{level}", (line[0], line[-1]))]
    # A stone in either gap makes a threat in the other: at once, or else waiting on some level.
    return [
        Feature(f"two{side}-{state}-{'now' if ready else other // PEGS}", (cell,))
        for (cell, state), (other, ready) in (gaps, gaps[::-1])
    ]


def threat_features(first: int, second: int) -> list[Feature]:
    """From each side's mask of the empty cells that would complete a line."""
    masks = threat_masks(first, second)
    counts = [min(MOST_COUNTED, (mask & THIRD_LEVEL).bit_count()) for mask in masks[:3]]
    return [count_feature(counts)] + [
        Feature(kind, (cell,))
        for kind, mask in zip(THREAT_KINDS, masks, strict=True)
        for cell in cells_of(mask)
    ]


def threat_masks(first: int, second: int) -> tuple[int, ...]:
    """The cells of each of `THREAT_KINDS`. A threat just above the other side's is worthless."""
    first, second = first & ~(second << PEGS), second & ~(first << PEGS)
    shared = first & second
    return first ^ shared, second ^ shared, shared, first & first >> PEGS, second & second >> PEGS


def count_feature(counts: Sequence[int]) -> Feature:
    """How many threats on the third level are the starter's, the other side's, and shared.

    As the pegs fill, these decide who runs out of safe moves and must play under one.
    """
    return Feature("third" + "".join(map(str, counts)))
