"""The search's games against itself, as positions with a best move and a label."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from qubic.engine.budget import Budget, Limits
from qubic.engine.play.five import FiveSearch
from qubic.engine.play.scores import Estimate
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.engine.solve.threats import judge
from qubic.engine.solve.threats.judge import Judge, Weights
from qubic.engine.solve.threats.patterns import FIVE, FORK, FOUR, Patterns

BOARD = NAMED_BOARDS["gomoku"]

_STRAYING = 0.12  # the chance of a plausible move in place of the best, for variety
_HINDSIGHT = 0.75  # the share of a position's label that comes from the next one's
_LONGEST_GAME = 90


@dataclass(frozen=True)
class Sample:
    """A position from the mover's side, and what a search made of it."""

    mine: bytes
    theirs: bytes
    standing: int
    pressed: bool
    allowed: int
    """A mask of the cells that the search considers."""
    recent: tuple[int, int]
    """The last move and the one before, or -1."""
    best: int
    lean: float
    """From -1 to 1."""
    hopeless: bool


def self_play(weights: Weights, games: int, nodes: int, random: Random) -> Iterator[Sample]:
    patterns, opinions = Patterns(BOARD), Judge(BOARD, weights)
    for _ in range(games):
        search, position = FiveSearch(patterns, opinions), _opening(random)
        steps: list[tuple[Sample | None, bool]] = []
        while not position.is_over and position.piece_count < _LONGEST_GAME:
            choice = search.best(position, Budget(Limits(nodes=nodes), time.perf_counter, random))
            sample, move = _sample(patterns, position, choice.move, choice.score), choice.move
            if sample and not sample.pressed and random.random() < _STRAYING:
                appeals = opinions.appeals(sample.mine, sample.theirs, False, *sample.recent)
                cells = opinions.appealing(appeals, 0)
                move = random.choice([cell for cell in cells if position.free >> cell & 1][:10])
            steps.append((sample, move != choice.move))
            position = position.play(move)
        later = 0.0 if position.winner is None else -1.0
        for sample, strayed in reversed(steps):
            later = -later
            if sample:
                share = 0 if strayed else _HINDSIGHT
                later = share * later + (1 - share) * sample.lean
                yield replace(sample, lean=later)


def _opening(random: Random) -> Position:
    """A few stones near each other, anywhere but at the very edge."""
    position, (x, y) = Position(BOARD), (random.randint(3, 11) for _ in range(2))
    reach = random.choice((2, 3))
    near = [(dx, dy) for dx in range(-reach, reach + 1) for dy in range(-reach, reach + 1)]
    for dx, dy in random.sample(near, random.randint(1, 6)):
        position = position.play(BOARD.index(x + dx, y + dy))
    return position


def _sample(patterns: Patterns, position: Position, best: int, score: int) -> Sample | None:
    """None where the move is obvious, since the search never asks about such a position."""
    side, (stones, codes) = position.to_move, patterns.of(position)
    mine, theirs, threats, dangers = patterns.planes(codes, side)
    if FIVE in threats or FIVE in dangers or FORK in threats:
        return None
    allowed = position.free
    if FORK in dangers:
        allowed = patterns.fork_defences(stones, dangers, side.other * patterns.size)
        allowed |= sum(1 << cell for cell, threat in enumerate(threats) if threat >= FOUR)
    lean, (before, last) = Estimate(score).lean, (-1, *position.moves)[-2:]
    return Sample(
        mine,
        theirs,
        judge.strongest(threats) * judge.STANDINGS + judge.strongest(dangers),
        FORK in dangers,
        allowed,
        (last, before),
        best,
        lean,
        lean < -0.999,
    )
