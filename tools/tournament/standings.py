"""The table that games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from qubic.tools.tournament.ratings import ratings
from qubic.tools.tournament.records import Played, Standing


def standings(names: Sequence[str], games: Iterable[Played]) -> tuple[Standing, ...]:
    """By points, then rating, then name."""
    number = {name: index for index, name in enumerate(names)}
    points = np.zeros((len(names), len(names)))
    scores = {name: Counter[float]() for name in names}
    forfeits = Counter[str]()
    for game in games:
        for name in (game.x, game.o):
            points[number[name], number[game.opponent(name)]] += game.points(name)
            scores[name][game.points(name)] += 1
            forfeits[name] += game.fault(name) is not None
    totals: list[float] = points.sum(axis=1).tolist()
    rows = (
        Standing(
            rank=1 + sum(other > total for other in totals),
            name=name,
            points=total,
            games=scores[name].total(),
            wins=scores[name][1],
            draws=scores[name][0.5],
            losses=scores[name][0],
            forfeits=forfeits[name],
            **rating._asdict(),
        )
        for name, total, rating in zip(names, totals, ratings(points), strict=True)
    )
    return tuple(sorted(rows, key=lambda row: (row.rank, -row.rating, row.name)))
