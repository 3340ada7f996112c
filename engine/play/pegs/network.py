"""The evaluation: a network with one hidden layer, all of whose units share one integer.

Each feature has a weight in each of `FILTERS` filters, and each filter makes a unit under each of
the board's 8 symmetries, so mirror images score alike. A unit's input is a lane of 16 bits:

    sums    ... | symmetry 1, filter 0 | ... | symmetry 0, filter 1 | symmetry 0, filter 0 |

So one addition adds a feature to every unit. The score is the sum of the even units that are
positive, less that of the odd ones; as 2**16 is -1 modulo `MODULUS`, that is one remainder.

A position's *state* holds each cell's state in two bits. What a move adds to the sums depends only
on the lines through its cell and through the cell above, so it is remembered by those bits.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from qubic.engine.play.pegs import features
from qubic.engine.play.pegs.features import BOARD, PEGS, STONE, Feature
from qubic.engine.play.scores import UNIT
from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position

WEIGHTS = Path(__file__).with_name("weights.txt")
FILTERS = 20
SCALE = 2 * UNIT
"""The weight that multiplies the odds of winning by e."""

_LANE = 16
MODULUS = (1 << _LANE) + 1
HALF = 1 << _LANE - 1
SIGNS = sum(HALF << _LANE * unit for unit in range(FILTERS * len(BOARD.symmetries)))
"""The top bit of each lane. `Network.turns` adds it, so only a negative input clears it."""

_MOST_REMEMBERED = 60_000  # at about 500 bytes each

Node = tuple[int, int, int, int, int, int]
"""The state; the sums of the lines' features; the playable cells; the mover's threats and the other
side's, as masks of empty cells; and the number of stones."""

Value = TypeVar("Value")


class Memo(dict[int, Value]):
    """A function's results, worked out when first looked up."""

    def __init__(self, function: Callable[[int], Value]) -> None:
        self._function = function

    def __missing__(self, key: int) -> Value:
        value = self[key] = self._function(key)
        return value


class Move(NamedTuple):
    """What a side's stone in one cell does."""

    step: int
    """Added to the state."""
    flip: int
    """The cell and the one above, which trade places among the playable cells."""
    star: int
    through: Memo[tuple[int, int]]
    """By the state's bits in `star`: what is added to the sums, and the threats that are made."""
    upper_star: int
    above: Memo[int]
    """By the state's bits in `upper_star`: what the cell above adds by becoming playable."""


class Network:
    """`text` has a line for each feature: its name, and its weight in each filter."""

    def __init__(self, text: str) -> None:
        self._rows = dict(line.split(" ", 1) for line in text.splitlines())
        self._packed = cache(self._pack)
        self._vector = cache(self._spread)
        self._lines = {line: Memo(partial(self._line_sums, line)) for line in BOARD.lines}
        self.turns = Memo(lambda stones: SIGNS + self._vector(features.turn_feature(stones)))
        self.threats = [Memo(partial(self._threat_sums, side)) for side in (0, 1)]
        """For the side to move, by its threats shifted up 64 bits and the other side's."""
        self.moves = [[self._move(side, cell) for cell in range(BOARD.size)] for side in (0, 1)]
        self._growing: list[dict[int, int] | dict[int, tuple[int, int]]] = [*self.threats]
        for move in self.moves[0] + self.moves[1]:
            self._growing += move.through, move.above

    def node(self, position: Position) -> Node:
        state = sum(each << 2 * cell for cell, each in enumerate(features.cell_states(position)))
        sums = sum(memo[state & _bits(line)][0] for line, memo in self._lines.items())
        mine, theirs = (
            sum(1 << cell for cell in position.threats(side))
            for side in (position.to_move, position.to_move.other)
        )
        return state, sums, BOARD.playable(position.free), mine, theirs, position.piece_count

    def play(self, node: Node, cell: int) -> Node:
        """The node after a move that doesn't win."""
        state, sums, playable, mine, theirs, stones = node
        step, flip, star, through, upper_star, above = self.moves[stones & 1][cell]
        change, made = through[state & star]
        sums += change + above[state & upper_star]
        return state + step, sums, playable ^ flip, theirs & ~(1 << cell), mine | made, stones + 1

    def estimate(self, node: Node) -> int:
        """The score for the side to move, where neither side could win at once."""
        _, sums, _, mine, theirs, stones = node
        units = sums + self.turns[stones] + self.threats[stones & 1][mine << 64 | theirs]
        signs = units & SIGNS
        return ((units & signs - (signs >> 15)) % MODULUS + HALF) % MODULUS - HALF >> 1

    def trim(self) -> None:
        """Forget what moves and threats add, if that has come to take too much memory."""
        if sum(map(len, self._growing)) > _MOST_REMEMBERED:
            for memo in self._growing:
                memo.clear()

    def _move(self, side: int, cell: int) -> Move:
        upper = [cell + PEGS] if cell + PEGS < BOARD.size else []
        step = (STONE + side - 1 << 2 * cell) + sum(1 << 2 * each for each in upper)
        lines = BOARD.lines_through[cell]
        over = [line for each in upper for line in BOARD.lines_through[each] if cell not in line]
        star, through = self._change(lines, step)
        upper_star, above = self._change(over, step)
        flip = sum(1 << each for each in (cell, *upper))
        return Move(step, flip, star, Memo(through), upper_star, Memo(lambda key: above(key)[0]))

    def _change(
        self, lines: Sequence[Line], step: int
    ) -> tuple[int, Callable[[int], tuple[int, int]]]:
        """The lines' bits in a state, and from those the sums and threats that `step` adds."""
        parts = [(_bits(line), step & _bits(line), self._lines[line]) for line in lines]

        def change(state: int) -> tuple[int, int]:
            total = threats = 0
            for bits, added, memo in parts:
                key = state & bits
                sums, threat = memo[key + added]
                total += sums - memo[key][0]
                threats |= threat
            return total, threats

        return _bits({cell for line in lines for cell in line}), change

    def _line_sums(self, line: Line, state: int) -> tuple[int, int]:
        """A line's share of the sums, and the cell that would complete it for either side."""
        states = [state >> 2 * cell & 3 for cell in line]
        least, *rest = sorted(states)
        threat = 1 << line[states.index(least)] if least < STONE <= rest[0] == rest[2] else 0
        return sum(map(self._vector, features.line_features(line, states))), threat

    def _threat_sums(self, side: int, key: int) -> int:
        masks = divmod(key, 1 << 64)
        return sum(map(self._vector, features.threat_features(masks[side], masks[1 - side])))

    def _spread(self, feature: Feature) -> int:
        images = (self._packed(feature.image(way)) for way in BOARD.symmetries)
        return sum(row << _LANE * FILTERS * index for index, row in enumerate(images))

    def _pack(self, feature: Feature) -> int:
        weights = self._rows[feature.name].split()
        return sum([int(weight) << _LANE * lane for lane, weight in enumerate(weights)])


@cache
def shipped_network() -> Network:
    """Read when it is first needed. `qubic fit --board score4` writes its weights."""
    return Network(WEIGHTS.read_text(encoding="utf-8"))


def _bits(cells: Iterable[int]) -> int:
    return sum([3 << 2 * cell for cell in cells])
