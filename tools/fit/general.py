"""Fits the general evaluation to the results of games that the search plays against itself."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from qubic.engine.budget import Budget, Limits
from qubic.engine.play import Search, fitted, plies_to_end
from qubic.engine.play.features import Rows, Weights, family, features, line_kinds
from qubic.engine.play.scores import UNIT
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import playable_threats

Array = NDArray[np.float64]

GAMES = 150

# One board of each family, with its share of the games: the quickest plays most.
_BOARDS = {
    Board(11, 11, k=5): 1,
    NAMED_BOARDS["qubic"]: 2,
    NAMED_BOARDS["connect4"]: 8,
    NAMED_BOARDS["score4"]: 3,
}

_ROUNDS = 2
_DEPTH = 2
_VARIETY = 30
_RANDOM_MOVES = range(2, 7)
# Pulls each weight towards its first guess, as firmly as a few hundred positions would.
_RIDGE = 30.0
_SWEEPS = 60


def fit(
    games: int = GAMES, seed: int = 1, report: Callable[[str], None] = lambda line: None
) -> dict[str, dict[str, int]]:
    """Weights for each family of boards. The same arguments give the same weights.

    Each round plays at least `games` on each board, with the weights of the round before.
    """
    fits = {}
    for board, share in _BOARDS.items():
        random = Random(seed)
        weights = guess = first_guess(board)
        samples: list[tuple[Counter[str], float]] = []
        for number in range(1, _ROUNDS + 1):
            search = Search(weights)
            for _ in range(games * share):
                samples += _self_play(board, search, random)
            counts = np.array([[row[name] for name in guess] for row, _ in samples], dtype=float)
            results = np.array([result for _, result in samples])
            weights = regress(counts, results, guess)
            before, after = (log_loss(counts, results, each) for each in (guess, weights))
            report(
                f"{family(board)}, round {number}: {len(samples):,} positions, "
                f"log loss {before:.3f} guessed and {after:.3f} fitted"
            )
        fits[family(board)] = weights
    return fits


def first_guess(board: Board) -> dict[str, int]:
    """Where a fit starts: each stone triples a line's worth, and any threat is worth a little."""
    kinds = sorted({kind for line in board.lines for kind in line_kinds(board, line)})
    lacking = range(1 if board.gravity else 2, board.k)
    lines = {f"{kind} {n}": 6 * 3 ** (board.k - 1 - n) for kind in kinds for n in lacking}
    threats = Rows(board).features(0, 0) if board.gravity else ("initiative",)
    return {"tempo": 20, **lines, **dict.fromkeys(threats, 30)}


def _self_play(
    board: Board, search: Search, random: Random
) -> Iterator[tuple[Counter[str], float]]:
    """The features of one game's quiet positions, each with the mover's result from 0 to 1."""
    position, quiet = Position(board), []
    for _ in range(random.choice(_RANDOM_MOVES)):  # too few for a win
        position = position.play(random.choice(position.legal_moves()))
    while not position.is_over:
        budget = Budget(Limits(depth=_DEPTH), time.perf_counter, random)
        move, score, _ = search.best(position, budget, variety=_VARIETY)
        if plies_to_end(score) is None and not playable_threats(position, position.to_move.other):
            quiet.append(position)
        position = position.play(move)
    for each in quiet:
        yield features(each), 0.5 if position.winner is None else position.winner is each.to_move


def regress(counts: Array, results: Array, guess: Weights) -> dict[str, int]:
    """Logistic regression in which no weight is negative, and a fuller line is never worth less.

    The unknowns are each line's worth over the next emptier one, so both rules are bounds at 0.
    """
    names = list(guess)
    sums = np.array([[_includes(name, part) for part in names] for name in names], dtype=float)
    columns = counts @ sums
    start = np.linalg.solve(sums, np.array(list(guess.values())) / UNIT)
    parts = start.copy()
    for _ in range(_SWEEPS):
        for index, column in enumerate(columns.T):
            chances = _chances(columns @ parts)
            slope = column @ (chances - results) + _RIDGE * (parts[index] - start[index])
            # A quarter bounds the logistic curve's slope, so a step never overshoots.
            parts[index] = max(0, parts[index] - slope / (column @ column / 4 + _RIDGE))
    return {name: round(UNIT * weight) for name, weight in zip(names, sums @ parts, strict=True)}


def _includes(name: str, part: str) -> bool:
    (kind, _, lacking), (part_kind, _, part_lacking) = name.rpartition(" "), part.rpartition(" ")
    if lacking.isdigit() and kind == part_kind:
        return int(part_lacking) >= int(lacking)
    return name == part


def _chances(log_odds: Array) -> Array:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def log_loss(counts: Array, results: Array, weights: Weights) -> float:
    """How badly the weights predict the results; a coin scores 0.693."""
    log_odds = counts @ np.array(list(weights.values())) / UNIT
    return float(np.mean(np.logaddexp(0, log_odds) - results * log_odds))


def fitted_text(games: int, seed: int, report: Callable[[str], None]) -> str:
    """The text of the module that the engine reads its weights from."""
    fits = fit(games, seed, report)
    lines = [f'"""{fitted.__doc__}"""', "", "WEIGHTS: dict[str, dict[str, int]] = {"]
    for name, weights in fits.items():
        entries = [f'        "{feature}": {weight},' for feature, weight in weights.items()]
        lines += [f'    "{name}": {{', *entries, "    },"]
    return "\n".join([*lines, "}", ""])
