"""Fits the judge's tables to positions from self-play."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from qubic.engine.solve.threats import judge
from qubic.engine.solve.threats.patterns import PROMISE
from qubic.tools.fit.five.games import BOARD, Sample

Array = NDArray[np.float64]
Tables = dict[str, list[int]]

_CODES = 256
_OFFSETS = (judge.FAR + 1) ** 2
_RIDGE = 3.0
_MOST_STEPS = 1_200
_APPEALS = [f"{state}_{aim}" for state in judge.STATES for aim in ("attack", "defence")]
_NEARNESS = ("near_their_last", "near_my_last")


def first_guess() -> Tables:
    """More promise is better, and the mover's counts for more. Only the first round uses it."""
    codes = np.arange(_CODES, dtype=float)
    worth = np.minimum(codes / 2 + codes**2 / 170, 200)
    # A four is no better a move than an open two, unless it makes something else as well.
    appeal = 6 * np.sqrt(np.where(codes < PROMISE[-1], codes, codes - 50))
    tables = {"mine": worth, "theirs": worth * 0.6, "standing": np.zeros(judge.STANDINGS**2)}
    tables |= {name: appeal * (1 if "attack" in name else 0.8) for name in _APPEALS}
    return _whole(tables | dict.fromkeys(_NEARNESS, np.zeros(_OFFSETS)))


def _shape_counts() -> Array:
    """For each code, the shapes that most likely add up to it, and each pair of those."""
    left, counts = np.arange(_CODES), []
    for promise in sorted(set(PROMISE[1:]), reverse=True):
        count, left = np.divmod(left, promise)
        counts.append(count)
    pairs = [
        a * (b - (i == j)) > 0 for i, a in enumerate(counts) for j, b in enumerate(counts) if i <= j
    ]
    return np.array([*counts, *pairs], dtype=float).T


# A table is a sum of these columns, so that a rare code takes after the common ones like it.
_BASIS = np.hstack([_shape_counts(), 0.3 * np.eye(_CODES)[:, 1:110]])


def _planes(planes: list[bytes]) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(planes), np.uint8).reshape(len(planes), -1)


def _histograms(planes: list[bytes]) -> Array:
    return np.array([np.bincount(row, minlength=_CODES) for row in _planes(planes)], dtype=float)


def fit_worth(samples: list[Sample]) -> tuple[Tables, float]:
    """Logistic regression, with the loss that is left."""
    chances = np.array([(1 + sample.lean) / 2 for sample in samples])
    mine, theirs = _histograms([s.mine for s in samples]), _histograms([s.theirs for s in samples])
    standings = np.eye(judge.STANDINGS**2)[[sample.standing for sample in samples]]
    columns = np.hstack([mine @ _BASIS, -theirs @ _BASIS, standings])
    fitted = _regress(columns, chances, np.zeros(len(samples)))
    width = _BASIS.shape[1]
    least = judge.LEAST_WORTH
    tables = [
        np.clip(np.rint(judge.WORTH_UNIT * _BASIS @ part), least, least + 255)
        for part in (fitted[:width], fitted[width : 2 * width])
    ]
    cells = (mine @ tables[0] - theirs @ tables[1]) / judge.WORTH_UNIT
    standing = _regress(standings, chances, cells)  # again, to make up for the rounding
    odds = cells + standings @ standing
    named = {"mine": tables[0], "theirs": tables[1], "standing": judge.WORTH_UNIT * standing}
    return _whole(named), float(np.mean(np.logaddexp(0, odds) - chances * odds))


def _regress(columns: Array, chances: Array, given: Array) -> Array:
    """Newton's method, for the weights to add to the log odds that are `given`."""
    weights = np.zeros(columns.shape[1])
    for _ in range(7):
        predicted = (1 + np.tanh((given + columns @ weights) / 2)) / 2
        slope = columns.T @ (predicted - chances) + _RIDGE * weights
        curve = (columns.T * (predicted * (1 - predicted) + 0.01)) @ columns
        weights -= np.linalg.solve(curve + _RIDGE * np.eye(len(weights)), slope)
    return weights


def fit_appeal(samples: list[Sample], random: Random) -> tuple[Tables, float]:
    """Softmax regression on the search's choices, by Adam, with the loss that is left."""
    samples = [s for s in samples if not s.hopeless and s.allowed >> s.best & 1]
    size, kinds = BOARD.size, _OFFSETS
    near = _planes([*(judge.distances(BOARD, cell) for cell in range(size)), bytes(size)])
    state = np.array([[2 * _CODES * sample.pressed] for sample in samples], dtype=np.int16)
    recent = np.array([sample.recent for sample in samples])
    entries = [
        _planes([sample.mine for sample in samples]) + state,
        _planes([sample.theirs for sample in samples]) + state + _CODES,
        near[recent[:, 0]].astype(np.int16) + 4 * _CODES,
        near[recent[:, 1]].astype(np.int16) + 4 * _CODES + kinds,
    ]
    masks = _planes([sample.allowed.to_bytes(size // 8 + 1, "little") for sample in samples])
    allowed = np.unpackbits(masks, axis=1, count=size, bitorder="little")
    best = np.array([sample.best for sample in samples])
    basis = np.kron(np.eye(4), _BASIS)
    basis = np.pad(basis, (0, 2 * kinds))
    basis[-2 * kinds :, -2 * kinds :] = np.eye(2 * kinds)
    weights, drift, spread = np.zeros((3, basis.shape[1]))
    generator, loss = np.random.default_rng(random.getrandbits(32)), 0.0
    steps = min(_MOST_STEPS, len(samples))
    for step in range(steps):
        rows = generator.integers(len(samples), size=256)
        tables, batch = basis @ weights, [entry[rows].astype(int) for entry in entries]
        odds = np.exp(sum(tables[entry] for entry in batch)) * allowed[rows]
        errors = odds / odds.sum(axis=1, keepdims=True)
        loss += (-np.log(errors[range(len(rows)), best[rows]]).mean() - loss) / 100
        errors[range(len(rows)), best[rows]] -= 1
        shares = [np.bincount(entry.ravel(), errors.ravel(), len(tables)) for entry in batch]
        slope = np.sum(shares, axis=0) @ basis / len(rows) + weights * _RIDGE / len(samples)
        drift, spread = 0.9 * drift + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        weights = weights - 0.06 * (1 - step / steps) * drift / (np.sqrt(spread) + 1e-4)
    parts = np.split(judge.APPEAL_UNIT * basis @ weights, np.cumsum([_CODES] * 4 + [kinds]))
    # The four terms of an appeal must add up within a byte.
    named = {name: np.clip(part + 20, 0, 100) for name, part in zip(_APPEALS, parts, strict=False)}
    for name, part in zip(_NEARNESS, parts[4:], strict=True):
        named[name] = np.clip(part - part[0] + 4, 0, 27)
    return _whole(named), loss


def _whole(tables: dict[str, Array]) -> Tables:
    return {name: [round(weight) for weight in table] for name, table in tables.items()}
