"""Fits the tables for five in a row, in rounds that each play with the weights of the last."""

from collections.abc import Callable
from random import Random

from qubic.tools.fit.five.games import Sample, self_play
from qubic.tools.fit.five.learning import first_guess, fit_appeal, fit_worth

GAMES = 2_400

# Each round's share of the games, and its nodes for a move.
_ROUNDS = ((1 / 8, 150), (1 / 4, 250), (5 / 8, 400))


def fitted_text(games: int, seed: int, report: Callable[[str], None]) -> str:
    random, weights, earlier = Random(seed), first_guess(), list[Sample]()
    for number, (share, nodes) in enumerate(_ROUNDS):
        latest = list(self_play(weights, max(1, round(share * games)), nodes, random))
        samples, earlier = earlier + latest, latest if number else []
        worths, worth_loss = fit_worth(samples)
        appeals, appeal_loss = fit_appeal(samples, random)
        weights = worths | appeals
        report(
            f"Round {number + 1} of {len(_ROUNDS)}: {len(samples):,} positions; "
            f"loss {worth_loss:.3f} on values, {appeal_loss:.3f} on moves"
        )
    return "".join(f"{name}: {' '.join(map(str, table))}\n" for name, table in weights.items())
