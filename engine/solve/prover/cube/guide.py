"""Fitted guesses that steer the search. Nothing here bears on whether a proof is right."""

from collections.abc import Mapping
from math import exp, inf

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import Board
from qubic.engine.solve.prover.cube.patterns import ENEMY, OWN, Patterns, Scores

Weights = Mapping[str, Mapping[str, tuple[int, ...]]]
"""For "glance", "move" and "work", the weights of each kind of pattern."""

UNIT = 1_000
"""The points of score that make a move e times as likely to win, or a proof e times as long."""

_SHORT_LIST = 12
_LEAST_WORK = 20
_HIGHEST_WORK_SCORE = 12 * UNIT


class Guide:
    """In each method, `own` is the attacker's stones."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self.patterns = Patterns(board)
        self._glance = Scores(weights["glance"])
        self._move, self._work = Scores(weights["move"]), Scores(weights["work"])

    def moves(self, own: int, enemy: int, moves: int, hint: int = -1) -> list[tuple[int, int]]:
        """The score and cell of each of the attacker's `moves`, the likeliest to win last.

        A glance at each cell's own pattern picks the few whose positions are worth scoring,
        with `hint`.
        """
        patterns, glance = self.patterns.of(own, enemy), self._glance
        cells = sorted(
            cells_of(moves), key=lambda cell: inf if cell == hint else glance[patterns[cell]]
        )
        best = sorted(self.patterns.scores(self._move, own, enemy, OWN, cells[-_SHORT_LIST:]))
        return [(best[0][0] - 1, cell) for cell in cells[:-_SHORT_LIST]] + best

    def answers(self, own: int, enemy: int, answers: int) -> list[tuple[int, int]]:
        """The nodes that it may take to beat each answer, and its cell, the hardest last."""
        scored = self.patterns.scores(self._work, own, enemy, ENEMY, cells_of(answers))
        return sorted([(_nodes(score), cell) for score, cell in scored])

    def work(self, own: int, enemy: int) -> int:
        """The nodes that it may take to prove a win, with the attacker to move."""
        return _nodes(self._work.total(self.patterns.of(own, enemy)))


def _nodes(score: int) -> int:
    return _LEAST_WORK + int(exp(min(score, _HIGHEST_WORK_SCORE) / UNIT))
