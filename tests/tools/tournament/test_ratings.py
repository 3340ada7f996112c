import numpy as np
import pytest

from qubic.tools.tournament.ratings import AVERAGE, ratings


def test_three_points_in_four_are_worth_191():
    better, worse = ratings(np.array([[0, 7500], [2500, 0.0]]))
    assert better.rating - worse.rating == pytest.approx(191, abs=1)


@pytest.mark.parametrize(("players", "games"), [(2, 1), (2, 10_000), (30, 2), (30, 200)])
def test_perfect_and_zero_scores_are_finite_and_in_order(players, games):
    found = ratings(np.triu(np.full((players, players), float(games)), 1))
    assert found == sorted(set(found), reverse=True)
    assert all(low < rating < high for rating, low, high in found)
    assert np.mean([each.rating for each in found]) == pytest.approx(AVERAGE, abs=1)


@pytest.mark.parametrize("spread", [0, 200, 600])
@pytest.mark.parametrize(("players", "games"), [(30, 2), (6, 10)])
def test_the_intervals_hold_the_true_rating_95_times_in_100(players, games, spread):
    chance, held = np.random.default_rng(1), []
    while len(held) < 1500:
        truth = chance.normal(0, spread, players)
        truth += AVERAGE - truth.mean()
        wins = chance.binomial(games, 1 / (1 + 10 ** ((truth - truth[:, None]) / 400)))
        points = (np.triu(wins, 1) + np.triu(games - wins, 1).T).astype(float)
        held += [r.low <= true <= r.high for r, true in zip(ratings(points), truth, strict=True)]
    assert 0.93 < np.mean(held) < 0.985
