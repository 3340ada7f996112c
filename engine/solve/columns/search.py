"""The null-window search: is the score at least a given target?

A score is for the side to move. A win scores 1 more than the number of cells left empty at the
end, a loss the negative of that, and a draw 0. So with `left` empty cells, a win on this move
scores `left`, and a loss on the next `1 - left`.
"""

from collections.abc import Callable

from qubic.engine.budget import Budget
from qubic.engine.solve.columns.layout import BitLayout
from qubic.engine.solve.columns.parity import FollowUp
from qubic.engine.solve.columns.tables import Tables

Probe = Callable[[int, int], tuple[int, int]]

_CELLS_BETWEEN_CHARGES = 10_000  # nodes times the board's size: a node costs more on a big board

# A move's rank is the sum of these and 1 for each open line through it. They affect only speed.
_THREAT = 4.0
_THREAT_IN_OWN_ROWS = 2.0
_FORCING_IN_ATTACK = 3.0
_FORCING_IN_DEFENCE = 6.0
_SPOILS_OWN_THREAT = (-22.0, -8.0)  # by side
_UPPER_ROW = 1.5
_SAME_COLUMN = 2.0
# Two running averages learn which moves cut: one for each cell, one for each cell as a reply to
# another. Each step keeps a share of the old value, and adds or takes a lesson.
_MEMORY = 0.8
_LESSON = 0.9


def make_probe(
    layout: BitLayout, tables: Tables, follow_up: FollowUp, budget: Budget, mover: int, waiter: int
) -> Probe:
    """A function from a target and a mask of first moves to a bound on their score, and a move.

    A bound that reaches the target is a lower bound, which the move achieves. Any other is an
    upper bound. The function may raise `OutOfBudget`.

    At the root, as at every node, the mover has no win at once, has a move that doesn't lose at
    once, and `3 - left < target <= left - 2`.
    """
    floor, full, upper, lower = layout.floor, layout.full, layout.upper, layout.lower
    find_threats, open_lines, moves_of = layout.threats, layout.open_lines, layout.moves
    first_shift, second_shift = layout.line_shifts
    bounds, known_threats = tables.bounds, tables.threats
    at_least, at_most = tables.at_least, tables.at_most
    size, width = layout.board.size, layout.board.width
    root_left = size - (mover | waiter).bit_count()
    histories = [0.0] * size, [0.0] * size
    reply_histories: tuple[dict[int, list[float]], ...] = {}, {}
    granted = fuel = best_move = root_moves = 0

    def search(
        mine: int,
        theirs: int,
        my_threats: int,
        their_threats: int,
        key: int,
        last_cell: int,
        left: int,
        target: int,
    ) -> int:
        nonlocal granted, fuel, best_move
        if not fuel:
            spent, granted = granted, 0
            budget.charge(spent)
            tables.trim()
            granted = fuel = budget.stride(_CELLS_BETWEEN_CHARGES // size)
        fuel -= 1

        # 1. Bounds that need no move. The parent has looked in the table already.
        side = left & 1
        taken = mine | theirs
        tops = taken + floor
        playable = tops & full
        moves = playable & their_threats
        if left == root_left:  # it has to name a move
            moves = (moves or playable) & ~(their_threats >> 1) & root_moves
        elif not key & open_lines[side if target > 0 else 1 - side]:
            return 0
        elif not moves:
            if not side or their_threats & lower:
                bound = follow_up(mine, theirs, playable, their_threats, left)
                if bound < target:
                    bounds[left][key] = at_most[bound]
                    return bound
            moves = playable & ~(their_threats >> 1)

        # 2. Settle each move from the table or by its threats, or else rank it.
        free = full ^ taken
        known = bounds[left - 1]
        about = moves_of[side]
        live = key >> first_shift | key >> second_shift
        own_rows = upper if side else lower
        history = histories[side]
        replies = reply_histories[side].get(last_cell)
        if replies is None:
            replies = reply_histories[side][last_cell] = [0.0] * size
        best = -left
        children = []
        while moves:
            move = moves & -moves
            moves ^= move
            cell, through, kept, star = about[move]
            child_key = key & kept | move
            if entry := known.get(child_key):
                if -entry[1] >= target:
                    best_move = move
                    bounds[left][key] = at_least[-entry[1]]
                    return -entry[1]
                if -entry[0] < target:
                    if -entry[0] > best:
                        best = -entry[0]
                    continue
            stones = mine | move
            near = stones & star  # all that a new threat can use, and a pattern that recurs
            threats = known_threats.get(near)
            if threats is None:
                threats = known_threats[near] = find_threats(near)
            threats = (threats | my_threats) & free
            rank = history[cell] + replies[cell] + (through & live).bit_count()
            if threats:
                next_playable = (tops + move) & full
                urgent = threats & next_playable
                if urgent & (urgent - 1) or not (urgent or next_playable) & ~(threats >> 1):
                    best_move = move
                    bounds[left][key] = at_least[left - 2]
                    return left - 2
                if urgent:
                    rank += _FORCING_IN_ATTACK if target > 0 else _FORCING_IN_DEFENCE
                    if urgent & my_threats:
                        rank += _SPOILS_OWN_THREAT[side]
                rank += (
                    _THREAT * threats.bit_count()
                    + _THREAT_IN_OWN_ROWS * (threats & own_rows & ~urgent).bit_count()
                )
            if move & upper:
                rank += _UPPER_ROW
            if cell - last_cell == width:
                rank += _SAME_COLUMN
            children.append((rank, cell, move, stones, threats, child_key))
        if target > left - 4:  # only a win with the next move would do, and step 2 found none
            best = max(left - 4, 0)
            bounds[left][key] = at_most[best]
            return best

        # 3. Search the rest, likeliest first.
        children.sort(reverse=True)
        for tried, (_, cell, move, stones, threats, child_key) in enumerate(children):
            bound = -search(
                theirs,
                stones,
                their_threats & ~move,
                threats,
                child_key,
                cell,
                left - 1,
                1 - target,
            )
            if bound >= target:
                if tried:
                    history[cell] = history[cell] * _MEMORY + _LESSON
                    replies[cell] = replies[cell] * _MEMORY + _LESSON
                    blame = _LESSON / tried
                    memory = 1 - (1 - _MEMORY) / tried
                    for child in children[:tried]:
                        cell = child[1]
                        history[cell] = history[cell] * memory - blame
                        replies[cell] = replies[cell] * memory - blame
                best_move = move
                bounds[left][key] = at_least[bound]
                return bound
            if bound > best:
                best = bound
        bounds[left][key] = at_most[best]
        return best

    free = full ^ mover ^ waiter
    root_threats = find_threats(mover) & free, find_threats(waiter) & free
    root_key = layout.key(mover, waiter)

    def probe(target: int, moves: int) -> tuple[int, int]:
        nonlocal granted, fuel, root_moves
        root_moves = moves
        if moves == full and layout.mirror(mover) == mover and layout.mirror(waiter) == waiter:
            root_moves = sum(layout.columns[: (width + 1) // 2])
        try:
            bound = search(mover, waiter, *root_threats, root_key, size, root_left, target)
            if bound < target and moves != full:  # It says nothing of the other moves.
                del bounds[root_left][root_key]
            return bound, best_move
        finally:
            budget.nodes += granted - fuel  # not `charge`, which could throw away the result
            granted = fuel = 0

    return probe
