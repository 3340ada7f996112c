"""Temporal-difference learning from random weights: play some games, learn from them, repeat.

A narrow network learns first, since its games are cheaper. Then it gains filters and learns again.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from qubic.engine.play.pegs.network import FILTERS, SCALE
from qubic.tools.fit.pegs.encoding import Array, Encoding
from qubic.tools.fit.pegs.games import Player, Samples


class Stage(NamedTuple):
    games: int
    filters: int
    first_rate: float
    spread: float
    """Of the random weights of its new filters."""


STAGES = Stage(300_000, 12, 2e-3, 0.01), Stage(180_000, FILTERS, 1.2e-3, 0.005)
GAMES = sum(stage.games for stage in STAGES)

_GAMES_IN_A_ROUND = 768
_BATCH = 512
_LAST_RATE = 5e-5
_DECAY = 0.02
# The last games look further ahead, at four times the cost.
_CAREFUL_SHARE = 0.25
_CAREFUL_WIDTHS = (3,)
_REPORTS_IN_A_STAGE = 10


class Learner:
    """The weights, a row of filters for each feature, and the state of Adam (Kingma and Ba)."""

    def __init__(self, encoding: Encoding, stage: Stage, learnt: Array, seed: int) -> None:
        """`learnt` holds the first filters, as the engine would read them."""
        self._encoding, self._stage = encoding, stage
        self._random = np.random.default_rng(seed)
        self._games_random = np.random.default_rng([seed, 1])
        shape = len(encoding.features), stage.filters
        self.filters = self._random.normal(0, stage.spread, shape).astype(np.float32)
        self.filters[:, : learnt.shape[1]] = learnt / SCALE
        self._mean, self._square = np.zeros((2, *shape), np.float32)
        self._steps = 0
        ways = encoding.images.shape[1]
        self._sources = np.argsort(encoding.images, axis=0) * ways + np.arange(ways)
        self._signs = np.resize(np.array([1, -1], np.float32), ways * stage.filters)

    @property
    def weights(self) -> Array:
        """A column for each hidden unit: each filter, under each of the board's symmetries."""
        return self.filters.take(self._encoding.images, axis=0).reshape(len(self.filters), -1)

    def round(self, played: int, games: int) -> float:
        """Play the next few of so many games, and learn from them. Returns the error."""
        left = 1 - played / games
        widths = _CAREFUL_WIDTHS if left <= _CAREFUL_SHARE else ()
        count = min(_GAMES_IN_A_ROUND, games - played)
        samples = Player(self._encoding, self.weights).games(count, widths, self._games_random)
        return self._learn(samples, _LAST_RATE + (self._stage.first_rate - _LAST_RATE) * left)

    def _learn(self, samples: Samples, rate: float) -> float:
        """One pass. Returns the mean squared error, each taken before learning from that sample."""
        count, error = len(samples.targets), 0.0
        for rows in np.array_split(self._random.permutation(count), -(-count // _BATCH)):
            codes, threats, stones, targets = (each[rows] for each in samples)
            inputs = self._encoding.inputs(codes, threats.T, stones)
            hidden = np.maximum(inputs @ self.weights, 0)
            errors = (np.tanh(hidden @ self._signs / 2) - targets).astype(np.float32)
            slopes = inputs.T @ ((hidden > 0) * np.outer(errors / len(rows), self._signs))
            slopes = slopes.reshape(-1, self._stage.filters)
            self._step(slopes.take(self._sources.T, axis=0).sum(axis=0), rate)
            error += float(errors @ errors)
        return error / count

    def _step(self, slope: Array, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.002 * (slope * slope + 1e-14 - self._square)
        self._mean[np.abs(self._mean) < 1e-20] = 0  # Subnormal numbers are slow.
        spread = np.sqrt(self._square / (1 - 0.998**self._steps)) + 1e-5
        self.filters -= rate * (self._mean / spread + _DECAY * self.filters)


def fitted_text(games: int, seed: int, report: Callable[[str], None]) -> str:
    """The text of the engine's file of weights. The stages share the games."""
    encoding, done = Encoding(), 0
    learnt = np.zeros((len(encoding.features), 0), int)
    for stage in STAGES:
        learner = Learner(encoding, stage, learnt, abs(seed))
        share = games - done if stage is STAGES[-1] else games * stage.games // GAMES
        every = max(1, share // _GAMES_IN_A_ROUND // _REPORTS_IN_A_STAGE)
        for count, played in enumerate(range(0, share, _GAMES_IN_A_ROUND), 1):
            error = learner.round(played, share)
            if count % every == 0:
                total = done + min(share, played + _GAMES_IN_A_ROUND)
                report(f"score4, {total:,} games: mean squared error {error:.4f}")
        learnt, done = np.rint(learner.filters * SCALE).astype(int), done + share
    return as_text(encoding, learnt)


def as_text(encoding: Encoding, filters: Array) -> str:
    """A line for each feature: its name, and its weight in each filter."""
    rows = zip(encoding.features, filters, strict=True)
    return "".join(f"{each.name} {' '.join(map(str, row))}\n" for each, row in sorted(rows))
