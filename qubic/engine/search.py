"""Iterative-deepening alpha-beta over the open-line evaluation."""

from contextlib import suppress

from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.grid import Grid, cells_of
from qubic.engine.position import Position

# A win scores _WIN less _PLY for each move from the root, far above any evaluation.
_WIN = 1 << 29
_PLY = 64
# Each root move gets a random bonus below this, so that games vary. It is less than _PLY, and so
# never trades a quick win for a slow one.
_VARIETY = 16
# On flat boards with more cells than this, only cells beside a stone are tried.
_MOST_CELLS_AT_FULL_WIDTH = 49


def best_move(position: Position, budget: Budget, deepest: int | None = None) -> int:
    """The best move found within the budget and `deepest` moves, in a game that is not over.

    However small the budget, it takes a win in one, or else blocks one. Within its horizon it
    prefers the quickest win and the slowest loss.
    """
    grid = Grid(position)
    moves = cells_of(grid.wins & grid.playable() or _candidates(grid))
    budget.random.shuffle(moves)
    moves.sort(key=grid.gain, reverse=True)
    if len(moves) == 1 or grid.wins >> moves[0] & 1:
        budget.nodes = budget.depth = 1
        return moves[0]

    bonuses = {move: budget.random.randrange(_VARIETY) for move in moves}
    last = min(limit for limit in (grid.free.bit_count(), deepest, budget.limits.depth) if limit)
    with suppress(OutOfBudget):
        for depth in range(1, last + 1):
            score = _search_root(grid, budget, depth, moves, bonuses)
            budget.depth = depth
            # Forced blocks reach past the horizon, so a longer result may hide a shorter one.
            if abs(score) >= _WIN - _PLY * (depth + 2):
                break
    return moves[0]


def _search_root(
    grid: Grid, budget: Budget, depth: int, moves: list[int], bonuses: dict[int, int]
) -> int:
    """The best score. The best move so far is kept at the front of `moves`, in case time ends."""
    budget.visit()
    best = best_with_bonus = -_WIN
    for move in tuple(moves):
        to_beat = best_with_bonus - bonuses[move]
        grid.play(move)
        score = -_search(grid, budget, depth - 1, 1, -_WIN, -to_beat)
        grid.undo()
        if score > to_beat:
            best, best_with_bonus = score, score + bonuses[move]
            moves.remove(move)
            moves.insert(0, move)
    return best


def _search(grid: Grid, budget: Budget, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The score for the mover if it lies between `alpha` and `beta`, and else a bound on it."""
    budget.visit()
    playable = grid.playable()
    if not playable:
        return 0
    if grid.wins & playable:
        return _WIN - _PLY * (ply + 1)
    blocks = grid.dangers & playable
    if blocks.bit_count() > 1:
        return _PLY * (ply + 2) - _WIN
    if depth <= 0 and not blocks:
        return grid.score
    for move in sorted(cells_of(_candidates(grid)), key=grid.gain, reverse=True):
        grid.play(move)
        alpha = max(alpha, -_search(grid, budget, depth - 1, ply + 1, -beta, -alpha))
        grid.undo()
        if alpha >= beta:
            break
    return alpha


def _candidates(grid: Grid) -> int:
    """The cells worth trying when the mover has no win in one."""
    board, playable = grid.board, grid.playable()
    if blocks := grid.dangers & playable:
        return blocks
    if board.gravity or board.is_cube or board.size <= _MOST_CELLS_AT_FULL_WIDTH:
        return playable
    # The sideways shifts wrap round the edge, which only adds a few cells.
    near = ((1 << board.size) - 1) ^ grid.free
    near |= near << 1 | near >> 1
    near |= near << board.width | near >> board.width
    return playable & near or playable
