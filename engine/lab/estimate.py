"""How many nodes a search will take, before it is run."""

from math import exp, lgamma, log
from random import Random

from qubic.engine.lab.method import Method
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.grid import Grid
from qubic.engine.rules.position import Position

MOST = 1e300
"""Estimates stop here, short of the largest float."""

_SAMPLED_MOVES = 400


def estimate(position: Position, method: Method) -> float:
    """Knuth's estimate: play random games, and multiply the numbers of choices along each.

    For plain minimax that is right on average. What pruning and the techniques save depends on the
    position, so with them it is only a guide to the number of digits.
    """
    empty = position.empty_count
    depth = min(method.depth or empty, empty)
    grid, random = Grid(position), Random(0)
    games, moves, total = 0, 0, 0.0
    while moves < _SAMPLED_MOVES:
        choices = _random_game(grid, depth, random)
        total += _nodes(choices, position, method)
        games, moves = games + 1, moves + len(choices) + 1
    return min(MOST, total / games)


def _random_game(grid: Grid, depth: int, random: Random) -> list[int]:
    """The number of legal moves at each turn. The grid is left as it was."""
    choices: list[int] = []
    cells = cells_of(grid.playable())
    while len(choices) < depth and not grid.won:
        choices.append(len(cells))
        grid.play(cells.pop(int(random.random() * len(cells))))
        if grid.board.gravity:
            cells = cells_of(grid.playable())
    for _ in choices:
        grid.undo()
    return choices


def _nodes(choices: list[int], position: Position, method: Method) -> float:
    """The size of a tree with this many choices at each level. Widths are kept as logarithms."""
    uses, board = method.techniques, position.board
    disorder = _disorder(method)
    mirrors = 0.0
    if "symmetry" in uses and ("table" in uses or not position.piece_count):
        mirrors = log((8 if board.is_cube else 2) if board.gravity else 48 if board.is_cube else 6)
        mirrors /= 1 + position.piece_count
    by_side = [0.0, 0.0]
    total = rounds = 1.0
    for ply, count in enumerate(choices):
        by_side[ply % 2] += log(count)
        full = sum(by_side)
        # At best, alpha-beta tries all of one side's moves against just one of the other's.
        best = min(full, max(by_side) + log(1 + exp(min(by_side) - max(by_side))))
        width = best + disorder * (full - best)
        if "table" in uses and full:  # Each side's earlier moves could have come in any order.
            orders = lgamma(ply // 2 + 1) + lgamma((ply + 1) // 2 + 1)
            width -= orders * width / full * (0.7 if board.gravity else 1)
        total += exp(min(max(0, width - mirrors), log(MOST)))
        rounds += total
    return rounds if "deepening" in uses else total


def _disorder(method: Method) -> float:
    """Where the search falls between alpha-beta's best case, 0, and minimax, 1."""
    if method.algorithm == "minimax":
        return 1
    if "ordering" in method.techniques:
        return 0.1
    return 0.1 if method.evaluation == "none" and method.depth is not None else 0.4
