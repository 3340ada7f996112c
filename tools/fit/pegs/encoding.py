"""The features of Score Four as tables, so that numpy can look them up for many positions at once.

A line's *code* is 256 times its number, plus its cells' states as digits in base 4. A spare line
after the last has no features, and pads the lists of lines.
"""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from qubic.engine.play.pegs import features as seen
from qubic.engine.play.pegs.features import BOARD, FLOATING, PEGS, PLAYABLE, STONE, Feature
from qubic.engine.rules.board import Line

Array = NDArray[Any]

LINES = len(BOARD.lines) + 1
_CODES = 256
_MOST_CHANGED = 13


class Encoding:
    """Features are numbered with those of threats first. The number after the last means none."""

    def __init__(self) -> None:
        counts = product(range(seen.MOST_COUNTED + 1), repeat=3)
        self._numbers: dict[Feature, int] = {}
        for kind, cell in product(seen.THREAT_KINDS, range(PEGS, BOARD.size)):
            self._number(Feature(kind, (cell,)))
        self._threat_cells = len(self._numbers)
        self._counts = np.array([self._number(seen.count_feature(each)) for each in counts])
        self.threat_features = len(self._numbers)
        self.turns = np.array([self._number(seen.turn_feature(n)) for n in range(BOARD.size)])
        self._describe_lines()
        self._describe_moves()
        self.features = list(self._numbers)
        self.images = np.array(
            [[self._numbers[each.image(way)] for way in BOARD.symmetries] for each in self.features]
        )

    def _number(self, feature: Feature) -> int:
        return self._numbers.setdefault(feature, len(self._numbers))

    def _describe_lines(self) -> None:
        """For each code, its two features and each side's threat."""
        self.of_code = np.full((LINES * _CODES, 2), -1)
        self.threats = np.zeros((2, LINES * _CODES), np.uint64)
        self._possible = np.zeros(LINES * _CODES, bool)
        self.start = np.arange(LINES, dtype=np.uint16) * _CODES
        for (number, line), digits in product(enumerate(BOARD.lines), range(_CODES)):
            states = [digits >> 2 * place & 3 for place in range(4)]
            if not _obeys_gravity(line, states):
                continue
            code = number * _CODES + digits
            self._possible[code] = True
            for place, feature in enumerate(seen.line_features(line, states)):
                self.of_code[code, place] = self._number(feature)
            for side, (cell, state) in product((0, 1), zip(line, states, strict=True)):
                if state < STONE and states.count(STONE + side) == 3:
                    self.threats[side, code] = 1 << cell
            if states == [PLAYABLE if cell < PEGS else FLOATING for cell in line]:
                self.start[number] = code
        self.of_code[self.of_code < 0] = len(self._numbers)

    def _describe_moves(self) -> None:
        """What a side's move at a cell adds to the codes, and which lines it changes.

        `changes` lists the features after and before each change to a line, and `change_of` gives
        its row by the side, the cell, the place in `changed` and the low byte of the old code.
        """
        self.steps = np.zeros((2, BOARD.size, LINES), np.uint16)
        self.changed = np.full((BOARD.size, _MOST_CHANGED), LINES - 1)
        for number, line in enumerate(BOARD.lines):
            for place, cell in enumerate(line):
                self.steps[:, cell, number] += np.array([1, 2], np.uint16) << 2 * place
                if cell >= PEGS:
                    self.steps[:, cell - PEGS, number] += 1 << 2 * place
        for cell, through in enumerate(BOARD.line_numbers_through):
            above = BOARD.line_numbers_through[cell + PEGS] if cell + PEGS < BOARD.size else ()
            lines = list(dict.fromkeys(through + above))
            self.changed[cell, : len(lines)] = lines
        steps = np.take_along_axis(self.steps, self.changed[None], 2)[..., None]
        old = self.changed[None, ..., None] * _CODES + np.arange(_CODES) + 0 * steps
        new = old + steps
        new = np.where(new // _CODES == old // _CODES, new, old)
        pairs, kind = np.unique(self.of_code, axis=0, return_inverse=True)
        real = self._possible[old] & self._possible[new] & (kind[old] != kind[new])
        keys = np.where(real, kind[new] * len(pairs) + kind[old], 0)
        changes, rows = np.unique(keys, return_inverse=True)
        self.changes = np.hstack([pairs[changes // len(pairs)], pairs[changes % len(pairs)]])
        self.change_of = rows.reshape(keys.shape).astype(np.uint16)

    def threat_inputs(self, threats: Array) -> Array:
        """A row of 0s and 1s for each position, from the two sides' rows of masks."""
        masks = np.stack(seen.threat_masks(*threats), axis=1)
        counts = np.bitwise_count(masks[:, :3] & np.uint64(seen.THIRD_LEVEL))
        base = seen.MOST_COUNTED + 1
        count = np.minimum(counts, seen.MOST_COUNTED) @ np.array([base * base, base, 1])
        upper = masks.astype("<u8").view(np.uint8).reshape(len(masks), len(seen.THREAT_KINDS), 8)
        inputs = np.zeros((len(masks), self.threat_features), np.float32)
        bits = np.unpackbits(upper[:, :, PEGS // 8 :].ravel(), bitorder="little")
        inputs[:, : self._threat_cells] = bits.reshape(len(masks), self._threat_cells)
        inputs[np.arange(len(masks)), self._counts[count]] = 1
        return inputs

    def inputs(self, codes: Array, threats: Array, stones: Array) -> Array:
        """How often each position has each feature."""
        rows, width = np.arange(len(codes)), len(self.features) + 1
        inputs = np.zeros((len(codes), width), np.float32)
        places = self.of_code.take(codes, axis=0) + (rows * width)[:, None, None]
        np.add.at(inputs.ravel(), places.ravel(), np.float32(1))
        inputs[:, : self.threat_features] = self.threat_inputs(threats)
        inputs[rows, self.turns[stones]] = 1
        return inputs[:, :-1]


def _obeys_gravity(line: Line, states: list[int]) -> bool:
    if line[1] - line[0] == PEGS:
        height = sum(state >= STONE for state in states)
        return states[height:] == [PLAYABLE, FLOATING, FLOATING, FLOATING][: 4 - height]
    return all(state != FLOATING or cell >= PEGS for cell, state in zip(line, states, strict=True))
