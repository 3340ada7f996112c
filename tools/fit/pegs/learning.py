"""Temporal-difference learning from random weights: play some games, learn from them, repeat."""

from collections.abc import Callable, Iterator

import numpy as np

from qubic.engine.play.pegs.network import FILTERS, SCALE
from qubic.tools.fit.pegs.encoding import Array, Encoding
from qubic.tools.fit.pegs.games import Player, Samples

GAMES = 300_000

_GAMES_IN_A_ROUND = 768
_BATCH = 512
_FIRST_SPREAD = 0.01
_FIRST_RATE, _LAST_RATE = 2e-3, 5e-5
_DECAY = 0.02
# The last games look further ahead, at four times the cost.
_CAREFUL_SHARE = 0.25
_CAREFUL_WIDTHS = (3,)
_REPORTS = 20


class Learner:
    """The weights, a row of filters for each feature, and the state of Adam (Kingma and Ba)."""

    def __init__(self, encoding: Encoding, random: np.random.Generator) -> None:
        self._encoding, self._random = encoding, random
        shape = len(encoding.features), FILTERS
        self.filters = random.normal(0, _FIRST_SPREAD, shape).astype(np.float32)
        self._mean, self._square = np.zeros((2, *shape), np.float32)
        self._steps = 0
        ways = encoding.images.shape[1]
        self._sources = np.argsort(encoding.images, axis=0) * ways + np.arange(ways)
        self._signs = np.resize(np.array([1, -1], np.float32), ways * FILTERS)

    @property
    def weights(self) -> Array:
        """A column for each hidden unit: each filter, under each of the board's symmetries."""
        return self.filters.take(self._encoding.images, axis=0).reshape(len(self.filters), -1)

    def learn(self, samples: Samples, rate: float) -> float:
        """One pass. Returns the mean squared error, each taken before learning from that sample."""
        count, error = len(samples.targets), 0.0
        for rows in np.array_split(self._random.permutation(count), -(-count // _BATCH)):
            codes, threats, stones, targets = (each[rows] for each in samples)
            inputs = self._encoding.inputs(codes, threats.T, stones)
            hidden = np.maximum(inputs @ self.weights, 0)
            errors = (np.tanh(hidden @ self._signs / 2) - targets).astype(np.float32)
            slopes = inputs.T @ ((hidden > 0) * np.outer(errors / len(rows), self._signs))
            self._step(slopes.reshape(-1, FILTERS).take(self._sources.T, axis=0).sum(axis=0), rate)
            error += float(errors @ errors)
        return error / count

    def _step(self, slope: Array, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.002 * (slope * slope + 1e-14 - self._square)
        self._mean[np.abs(self._mean) < 1e-20] = 0  # Subnormal numbers are slow.
        spread = np.sqrt(self._square / (1 - 0.998**self._steps)) + 1e-5
        self.filters -= rate * (self._mean / spread + _DECAY * self.filters)


def rounds(learner: Learner, encoding: Encoding, games: int, seed: int) -> Iterator[float]:
    """Play and learn from so many games. Yields each round's error."""
    random = np.random.default_rng([abs(seed), 1])
    for played in range(0, games, _GAMES_IN_A_ROUND):
        left = 1 - played / games
        widths = _CAREFUL_WIDTHS if left <= _CAREFUL_SHARE else ()
        count = min(_GAMES_IN_A_ROUND, games - played)
        samples = Player(encoding, learner.weights).games(count, widths, random)
        yield learner.learn(samples, _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * left)


def fitted_text(games: int, seed: int, report: Callable[[str], None]) -> str:
    """The text of the engine's file of weights."""
    encoding = Encoding()
    learner = Learner(encoding, np.random.default_rng(abs(seed)))
    every = max(1, games // _GAMES_IN_A_ROUND // _REPORTS)
    for number, error in enumerate(rounds(learner, encoding, games, seed), 1):
        if number % every == 0:
            played = min(games, number * _GAMES_IN_A_ROUND)
            report(f"score4, {played:,} games: mean squared error {error:.4f}")
    return as_text(encoding, learner.filters)


def as_text(encoding: Encoding, filters: Array) -> str:
    """A line for each feature: its name, and its weight in each filter."""
    rows = zip(encoding.features, np.rint(filters * SCALE).astype(int), strict=True)
    return "".join(f"{each.name} {' '.join(map(str, row))}\n" for each, row in sorted(rows))
