"""The regressions that turn lessons into the guide's weights."""

from collections.abc import Callable
from random import Random

import numpy as np
from numpy.typing import NDArray

from qubic.engine.rules.bits import cells_of
from qubic.engine.solve.prover.cube import BOARD
from qubic.engine.solve.prover.cube.guide import UNIT, Weights
from qubic.engine.solve.prover.cube.patterns import KINDS, TERMS, Patterns, terms
from qubic.tools.fit.cube.searches import HOPELESS, Lessons, Work

Array = NDArray[np.float32]
Vector = NDArray[np.float64]
Fitted = tuple[Vector, float]
"""Weights, and their mean loss."""

_MOVES_COMPARED = 20
_THRIFT = 3  # A move whose proof is half as long deserves 2 ** _THRIFT times the chance.
_LEAST_WORK = 30
_SHARPNESS = 2.0
_RIDGE = 20.0
_STEPS = 8
_HALVINGS = 10
_ROWS_AT_ONCE = 1_000
_SIZE = len(KINDS) * len(TERMS)


def learn(patterns: Patterns, lessons: Lessons, random: Random) -> tuple[Weights, dict[str, float]]:
    """The weights, and each part's loss."""
    glances: list[tuple[int, ...]] = []
    positions: list[tuple[int, ...]] = []
    targets = []
    for own, enemy, costs in lessons.races:
        free = cells_of((1 << BOARD.size) - 1 & ~(own | enemy))
        if min(costs.values()) < HOPELESS and len(free) >= _MOVES_COMPARED:
            others = [cell for cell in free if cell not in costs]
            cells = [*costs, *random.sample(others, _MOVES_COMPARED - len(costs))]
            before = patterns.of(own, enemy)
            glances += [(before[cell],) for cell in cells]
            positions += [patterns.of(own | 1 << cell, enemy) for cell in cells]
            shares = [costs[cell] ** -_THRIFT if cell in costs else 0 for cell in cells]
            targets.append(np.divide(shares, sum(shares)))
    chances = np.array(targets, np.float32).reshape(-1, _MOVES_COMPARED)
    parts = {
        "glance": _fit_choices(_counts(glances), chances),
        "move": _fit_choices(_counts(positions), chances),
        "work": _fit_work(patterns, lessons.works),
    }
    weights = {name: _by_kind(vector) for name, (vector, _) in parts.items()}
    return weights, {name: loss for name, (_, loss) in parts.items()}


def _fit_choices(rows: Array, targets: Array) -> Fitted:
    """A softmax over each race's rows."""
    counts = rows.reshape(*targets.shape, _SIZE)
    counts = counts - counts[:, :1]
    flat = counts.reshape(-1, _SIZE)

    def log_chances(weights: Vector) -> Array:
        scores = (flat @ weights.astype(np.float32)).reshape(targets.shape)
        return np.asarray(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))

    def slopes(weights: Vector) -> tuple[Vector, Vector]:
        chances = np.exp(log_chances(weights))
        means = np.einsum("nk,nkf->nf", chances, counts)
        gradient = np.asarray((chances - targets).ravel() @ flat)
        return gradient, (flat.T * chances.ravel()) @ flat - means.T @ means

    return _minimise(lambda w: float(-np.sum(targets * log_chances(w))), slopes, len(targets))


def _fit_work(patterns: Patterns, works: list[Work]) -> Fitted:
    """A fit to the logarithm of the nodes, with a logistic error, which outliers don't sway."""
    counts = _counts([patterns.of(own, enemy) for own, enemy, _ in works]).astype(float)
    logs = np.log(np.maximum([work.nodes for work in works], _LEAST_WORK))

    def loss(weights: Vector) -> float:
        excess = _SHARPNESS * (logs - counts @ weights)
        return float(np.sum(2 * np.logaddexp(0, excess) - excess))

    def slopes(weights: Vector) -> tuple[Vector, Vector]:
        excess = _SHARPNESS * (logs - counts @ weights)
        bends = _SHARPNESS**2 / np.maximum(np.abs(excess), 2)
        return -_SHARPNESS * np.tanh(excess / 2) @ counts, (counts.T * bends) @ counts

    return _minimise(loss, slopes, len(works))


def _minimise(
    loss: Callable[[Vector], float], slopes: Callable[[Vector], tuple[Vector, Vector]], count: int
) -> Fitted:
    """Newton's method with a ridge, on `count` samples. `slopes` gives the gradient and Hessian."""

    def penalised(weights: Vector) -> float:
        return float(loss(weights) + _RIDGE * weights @ weights / 2)

    weights = np.zeros(_SIZE)
    for _ in range(_STEPS):
        gradient, hessian = slopes(weights)
        step = np.linalg.solve(hessian + _RIDGE * np.eye(_SIZE), gradient + _RIDGE * weights)
        before = penalised(weights)
        for _ in range(_HALVINGS):
            if penalised(weights - step) < before:
                weights = weights - step
                break
            step /= 2
    return weights, loss(weights) / max(1, count)


def _counts(rows: list[tuple[int, ...]]) -> Array:
    """For each row of patterns, the sum of each kind's terms."""
    patterns = np.array(rows, dtype=np.uint32)
    seen = np.unique(patterns)
    table = np.zeros((len(seen), len(KINDS), len(TERMS)), np.float32)
    for entry, pattern in zip(table, seen.tolist(), strict=True):
        kind, values = terms(pattern)
        entry[kind] = values
    flat = table.reshape(len(seen), _SIZE)
    counts = np.zeros((len(rows), _SIZE), np.float32)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        block = slice(start, start + _ROWS_AT_ONCE)
        for column in np.searchsorted(seen, patterns[block]).T:
            counts[block] += flat[column]
    return counts


def _by_kind(weights: Vector) -> dict[str, tuple[int, ...]]:
    rows = np.rint(UNIT * weights).astype(int).reshape(len(KINDS), -1).tolist()
    return {kind: tuple(row) for kind, row in zip(KINDS, rows, strict=True)}
