"""Monte Carlo tree search with UCT: it knows the rules, and learns the rest from random games."""

from __future__ import annotations

from contextlib import suppress
from math import log, sqrt
from random import Random

from qubic.engine.agents.agent import Decision
from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import playable_threats

_EXPLORATION = sqrt(2)
_MOST_TREE_NODES = 150_000
_GAMES_WITHOUT_A_LIMIT = 2_000


class _Node:
    """A position just after `move`. Its points are those of the player who made that move."""

    __slots__ = ("children", "games", "move", "points", "result", "untried")

    def __init__(self, move: int, untried: int, result: float | None) -> None:
        self.move = move
        self.untried = untried
        self.result = result
        self.children: list[_Node] = []
        self.games = 0
        self.points = 0.0

    def most_promising(self) -> _Node:
        reach = _EXPLORATION * sqrt(log(self.games))
        return max(self.children, key=lambda c: c.points / c.games + reach / sqrt(c.games))


class _Rules:
    """The rules on bit masks."""

    def __init__(self, board: Board) -> None:
        masks = board.line_masks
        self._masks = [[masks[line] for line in lines] for lines in board.line_numbers_through]
        self._all = (1 << board.size) - 1
        self._step_up = board.column_count if board.gravity else board.size
        self._board, self._size = board, board.size

    def playable(self, taken: int) -> int:
        return self._board.playable(self._all ^ taken)

    def wins(self, stones: int, cell: int) -> bool:
        return any(stones & mask == mask for mask in self._masks[cell])

    def random_game(self, mover: int, other: int, random: Random) -> float:
        """The points that `other` gets when both play at random."""
        cells, points = cells_of(self.playable(mover | other)), 0.0
        while cells:
            cell = cells.pop(int(random.random() * len(cells)))
            mover |= 1 << cell
            if self.wins(mover, cell):
                return points
            if cell + self._step_up < self._size:
                cells.append(cell + self._step_up)
            mover, other, points = other, mover, 1 - points
        return 0.5


def montecarlo_move(position: Position, budget: Budget) -> Decision:
    """A win in one, or else the most visited move. Each random game counts as a node."""
    if wins := playable_threats(position, position.to_move):
        budget.nodes += 1
        return Decision(budget.random.choice(wins))
    rules, limits = _Rules(position.board), budget.limits
    stones = position.sides
    root = _Node(-1, rules.playable(stones[0] | stones[1]), None)
    unlimited = limits.seconds is None and limits.nodes is None
    deepest = 0
    with suppress(OutOfBudget):
        while not (unlimited and root.games >= _GAMES_WITHOUT_A_LIMIT):
            budget.visit()
            if (depth := _simulate(root, rules, *stones, budget)) > deepest:
                budget.on_depth(deepest := depth)
    if not root.children:
        return Decision(budget.random.choice(position.legal_moves()), 0)
    return Decision(max(root.children, key=lambda child: (child.games, child.points)).move, deepest)


def _simulate(root: _Node, rules: _Rules, mover: int, other: int, budget: Budget) -> int:
    """Select, expand, play a random game, and carry its result back up. Returns the depth."""
    node, path = root, [root]
    while node.children and not node.untried:
        node = node.most_promising()
        mover, other = other, mover | 1 << node.move
        path.append(node)
    within_depth = len(path) <= (budget.limits.depth or len(path))
    if node.untried and within_depth and root.games < _MOST_TREE_NODES:
        cell = budget.random.choice(cells_of(node.untried))
        node.untried ^= 1 << cell
        mover, other = other, mover | 1 << cell
        playable = 0 if (won := rules.wins(other, cell)) else rules.playable(mover | other)
        node.children.append(_Node(cell, playable, 1.0 if won else None if playable else 0.5))
        node = node.children[-1]
        path.append(node)
    points = rules.random_game(mover, other, budget.random) if node.result is None else node.result
    for node in reversed(path):
        node.games += 1
        node.points += points
        points = 1 - points
    return len(path) - 1
