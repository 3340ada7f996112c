"""Imperfect games of Connect Four, and bitbully's word on their positions."""

from functools import cache
from random import Random
from typing import Any

from qubic.engine.budget import Limits
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.engine.solve.proof import Proof, Value
from qubic.tools.arena.movers import make_mover
from qubic.tools.arena.peers import columns_played, peer_module

VALUES = {1: Value.WIN, 0: Value.DRAW, -1: Value.LOSS}
"""By a score's sign."""

_PAIRS = (("medium", "hard"), ("hard", "hard"), ("hard", "medium"), ("bitbully", "hard"))


def imperfect_game(seed: int) -> Position:
    """Two random moves, and then the levels or bitbully."""
    board, random = NAMED_BOARDS["connect4"], Random(seed)
    movers = [make_mover(name, board, Limits(nodes=2_000), seed) for name in _PAIRS[seed % 4]]
    game = Position(board)
    while not game.is_over:
        opening = len(game.moves) < 2
        game = game.play(
            random.choice(game.legal_moves()) if opening else movers[game.to_move](game)
        )
    return game


def true_scores(position: Position) -> dict[int, int]:
    """Each legal cell's score, counted as `pons_score` does."""
    scores = _bitbully().score_all_moves(peer_module("bitbully").Board(columns_played(position)))
    return {cell: scores[cell % position.board.width] for cell in position.legal_moves()}


def true_signs(position: Position) -> dict[int, int]:
    return {cell: (score > 0) - (score < 0) for cell, score in true_scores(position).items()}


def pons_score(position: Position, proof: Proof) -> int:
    """22 less the winner's discs at the end, for the side to move."""
    if proof.plies is None:
        return 0
    score = 22 - (len(position.moves) + proof.plies + 1) // 2
    return score if proof.value is Value.WIN else -score


@cache
def _bitbully() -> Any:
    return peer_module("bitbully").BitBully()
