"""Ratings on Elo's scale, from all games at once, by the model of Bradley and Terry."""

from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

AVERAGE = 1500

_ELO = 400 / log(10)
"""Rating points for each unit of the log of the odds."""
_PRIOR_SPREAD = 1000 / _ELO
"""How far apart players are thought to be before any game. It keeps a perfect score finite.

At 600, the intervals of a field with that same spread held the truth only 9 times in 10."""
_Z_95 = 1.96
_LONGEST_STEP = 1.0
_CLOSE_ENOUGH = 1e-9


class Rating(NamedTuple):
    rating: int
    low: int
    high: int


def ratings(points: NDArray[np.float64]) -> list[Rating]:
    """`points[i, j]` is what player i scored against j, with a half for each draw.

    The most probable strengths are found by Newton's method, and the curvature there gives each
    one's interval, as a distance from the field's average.
    """
    size, games = len(points), points + points.T
    strength, step = np.zeros(size), np.ones(size)
    while abs(step).max() > _CLOSE_ENOUGH:
        expected = 1 / (1 + np.exp(strength - strength[:, None]))
        slope = (points - games * expected).sum(axis=1) - strength / _PRIOR_SPREAD**2
        weights = games * expected * expected.T
        curvature = np.diag(weights.sum(axis=1) + 1 / _PRIOR_SPREAD**2) - weights
        step = np.linalg.solve(curvature, slope)
        strength += step / max(1, abs(step).max() / _LONGEST_STEP)
    centring = np.eye(size) - 1 / size
    reach = _Z_95 * np.sqrt(np.diag(centring @ np.linalg.inv(curvature) @ centring))
    return [
        Rating(*(round(AVERAGE + _ELO * value) for value in (middle, middle - by, middle + by)))
        for middle, by in zip(centring @ strength, reach, strict=True)
    ]
