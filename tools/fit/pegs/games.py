"""Many games of Score Four at once, in step, in which a network plays both sides.

A value is for the side to move, from -1 for a loss to 1 for a win.
"""

from typing import NamedTuple

import numpy as np

from qubic.engine.play.pegs.features import BOARD, PEGS
from qubic.tools.fit.pegs.encoding import LINES, Array, Encoding

_FLOOR = np.uint64((1 << PEGS) - 1)
_SCALE = 1024  # Sums are whole numbers, which are quicker to add, with this many to a unit.
_DENSE_PLACES = 4  # Every cell is on so many lines.

# Games are varied by a random start, by noise on every value, and by some moves at random.
_RANDOM_STONES = 5
_NOISE = 0.02
_RANDOM_SHARE = 0.05
# How much of the next position's surprise goes into a position's target: the lambda of TD(lambda).
_TRACE = 0.7


class Positions(NamedTuple):
    """Unfinished positions, or full boards, that all have the same number of stones."""

    stones: int
    playable: Array
    threats: Array
    """A row of masks for each side."""
    codes: Array
    sums: Array
    """The input of each hidden unit, but for the turn's share."""

    def only(self, rows: Array) -> "Positions":
        return Positions(
            self.stones,
            self.playable[rows],
            self.threats.take(rows, axis=1),
            self.codes.take(rows, axis=0),
            self.sums.take(rows, axis=0),
        )


class Samples(NamedTuple):
    """Positions in which neither side could win at once, and the values to learn for them."""

    codes: Array
    threats: Array
    stones: Array
    targets: Array


class Player:
    """Plays by `weights`, which has a row for each feature and a column for each hidden unit."""

    def __init__(self, encoding: Encoding, weights: Array) -> None:
        self._encoding = encoding
        whole = np.rint(np.vstack([weights, 0 * weights[:1]]) * _SCALE).astype(np.int16)
        new, other_new, old, other_old = (whole[each] for each in encoding.changes.T)
        self._whole, self._changes = whole, new + other_new - old - other_old
        self._threat_weights = whole[: encoding.threat_features].astype(np.float32)
        self._signs = np.resize(np.array([1, -1], np.float32), weights.shape[1]) / (2 * _SCALE)

    def start(self, count: int) -> Positions:
        """So many empty boards."""
        codes, threats = self._encoding.start[None], np.zeros((2, 1), np.uint64)
        sums = self._whole[self._encoding.of_code[codes]].sum((1, 2), dtype=np.int16)
        empty = Positions(0, np.array([_FLOOR]), threats, codes, sums + self._threat_sums(threats))
        return empty.only(np.zeros(count, int))

    def play(self, before: Positions, rows: Array, cells: Array) -> Positions:
        """The positions in `rows`, each after a move that doesn't win."""
        encoding, side = self._encoding, before.stones % 2
        _, playable, old_threats, codes, sums = before.only(rows)
        places = encoding.changed.take(cells, axis=0) + np.arange(len(rows))[:, None] * LINES
        old = codes.take(places).astype(np.uint8)
        table = encoding.change_of[side]
        first = cells * table[0].size
        for place in range(table.shape[1]):
            change = table.take(first + (place * table.shape[2]) + old[:, place])
            if place < _DENSE_PLACES:
                sums += self._changes.take(change, axis=0)
            else:
                some = np.flatnonzero(change)
                sums[some] = sums.take(some, axis=0) + self._changes.take(change[some], axis=0)
        codes += encoding.steps[side].take(cells, axis=0)

        bits = np.uint64(1) << cells.astype(np.uint64)
        threats = old_threats & ~bits
        for made in encoding.threats[side].take(codes.take(places[:, :7])).T:
            threats[side] |= made
        some = np.flatnonzero((threats != old_threats).any(axis=0))
        parents, parent_of = np.unique(rows[some], return_inverse=True)
        sums[some] += (
            self._threat_sums(threats[:, some])
            - self._threat_sums(before.threats[:, parents])[parent_of]
        )
        return Positions(before.stones + 1, playable ^ bits | bits << PEGS, threats, codes, sums)

    def _threat_sums(self, threats: Array) -> Array:
        return np.asarray(self._encoding.threat_inputs(threats) @ self._threat_weights, np.int16)

    def values(self, positions: Positions) -> Array:
        """The network's opinion, once any forced blocks are played."""
        stones, playable, threats, _, sums = positions
        if stones == BOARD.size:
            return np.zeros(len(playable), np.float32)
        hidden = sums + self._whole[self._encoding.turns[stones]]
        hidden &= ~(hidden >> 15)
        values: Array = np.tanh(hidden.astype(np.float32) @ self._signs)
        wins, dangers = threats[stones % 2] & playable != 0, threats[1 - stones % 2]
        blocks = np.bitwise_count(dangers & playable)
        values[(blocks > 1) | (playable & ~(dangers >> PEGS) == 0)] = -1
        values[wins] = 1
        if len(rows := np.flatnonzero((blocks == 1) & ~wins)):
            cells = np.bitwise_count((dangers & playable)[rows] - np.uint64(1)).astype(int)
            values[rows] = -self.values(self.play(positions, rows, cells))
        return values

    def move_values(self, positions: Positions, widths: tuple[int, ...]) -> tuple[Array, Array]:
        """The cell and the value of a move on each peg, where the mover can't win at once.

        A full peg, or one that ignores a threat, has a value of -2. The best `widths[0]` moves are
        searched one ply further, with the rest of `widths`, and no other is valued above them.
        """
        stones, playable, threats, _, _ = positions
        blocks = threats[1 - stones % 2] & playable
        moves = np.where(blocks, blocks, playable).astype("<u8")
        rows, cells = np.divmod(
            np.flatnonzero(np.unpackbits(moves.view(np.uint8), bitorder="little")), BOARD.size
        )
        after = self.play(positions, rows, cells)
        values = np.full((len(moves), PEGS), -2, np.float32)
        values[rows, cells % PEGS] = -self.values(after)
        index = np.zeros(values.shape, int)
        index[rows, cells % PEGS] = np.arange(len(rows))
        if widths and after.stones < BOARD.size:
            ranks = np.argsort(np.argsort(-values, axis=1), axis=1)
            best = ranks < widths[0]
            open_ = best & (np.abs(values) < 1)
            if open_.any():
                _, replies = self.move_values(after.only(index[open_]), widths[1:])
                values[open_] = -replies.max(axis=1)
            ceiling = np.where(best, values, -2).max(axis=1, keepdims=True)
            values = np.where(best, values, np.minimum(values, ceiling - 2 * _NOISE))
            values = np.where(values > -2, np.maximum(values, -1), values)
        return cells[index], values

    def games(self, count: int, widths: tuple[int, ...], random: np.random.Generator) -> Samples:
        """The samples of so many games."""
        positions = self.start(count)
        random_stones = random.integers(_RANDOM_STONES + 1, size=count)
        games, history = np.arange(count), []
        while len(games) and positions.stones < BOARD.size:
            cells, values = self.move_values(positions, widths)
            wild = random.random(len(games)) < _RANDOM_SHARE
            wild |= positions.stones < random_stones[games]
            noise = random.gumbel(size=values.shape) * np.where(wild, 1, _NOISE)[:, None]
            pegs = np.where(values > -1, values + noise, values - 100).argmax(axis=1)
            rows = np.arange(len(games))
            history.append((games, positions, values.max(axis=1), values[rows, pegs]))
            positions = self.play(positions, rows, cells[rows, pegs])
            going = np.flatnonzero(
                positions.threats[positions.stones % 2] & positions.playable == 0
            )
            games, positions = games[going], positions.only(going)
        return _samples(count, history)


def _samples(count: int, history: list[tuple[Array, Positions, Array, Array]]) -> Samples:
    """A target is the best move's value, and a share of how the move played belied its own."""
    later = np.full(count, np.nan, np.float32)
    parts = []
    for games, (stones, playable, threats, codes, _), best, played in reversed(history):
        surprise = np.nan_to_num(-later[games] - played)
        quiet = threats[1 - stones % 2] & playable == 0
        targets = best + np.where(quiet, _TRACE, 1) * surprise
        later[games] = targets = np.where(np.abs(best) == 1, best, np.clip(targets, -1, 1))
        parts.append((codes[quiet], threats.T[quiet], np.full(quiet.sum(), stones), targets[quiet]))
    return Samples(*(np.concatenate(each) for each in zip(*parts, strict=True)))
