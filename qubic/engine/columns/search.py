"""The null-window search: is the score at least a given target?

A score is for the side to move. A win scores 1 more than the number of cells left empty at the
end, a loss the negative of that, and a draw 0. So with `left` empty cells, a win on this move
scores `left`, and a loss on the next `1 - left`.
"""

from collections.abc import Callable

from qubic.engine.budget import Budget
from qubic.engine.columns.layout import Layout
from qubic.engine.columns.tables import Tables

Probe = Callable[[int], tuple[int, int]]

_NODES_BETWEEN_CHARGES = 256


def make_probe(layout: Layout, tables: Tables, budget: Budget, mover: int, waiter: int) -> Probe:
    """A function from a target to a bound on the position's score, and a move.

    A bound that reaches the target is a lower bound, which the move achieves. Any other is an
    upper bound. The mover must have no win at once. The function may raise `OutOfBudget`.
    """
    floor, roof, full = layout.floor, layout.roof, layout.full
    upper, lower, lines_through = layout.upper, layout.lower, layout.lines_through
    find_threats, has_line = layout.threats, layout.has_line
    at_least, at_most, known_threats = tables.at_least, tables.at_most, tables.threats
    column_of = {bit: layout.columns[n % layout.board.width] for n, bit in enumerate(layout.bits)}
    root_left = layout.board.size - (mover | waiter).bit_count()
    granted = fuel = best_move = 0

    def follow_up(mine: int, theirs: int, playable: int, their_threats: int, left: int) -> int:
        """An upper bound on the mover's score if the other side only ever answers; else `left`."""
        free = full ^ mine ^ theirs
        stops = their_threats & upper
        if left & 1:
            odd = their_threats & lower
            if not odd:
                return left
            odd &= -odd
            column = column_of[odd]
            stops = stops & ~column | odd
            answers = upper ^ column
        else:
            answers = upper
        ends = stops | roof
        reach = (ends - floor) & ~ends & free
        cells = mine | reach & ~answers
        if has_line(cells):
            return left
        singles = playable & answers
        if singles and has_line(cells | singles):
            if singles.bit_count() != 2:
                return left
            one = singles & -singles
            if has_line(cells | one) or has_line(cells | singles ^ one):
                return left
        if stops:
            return 1 - (free ^ reach).bit_count() - (reach << 1 & stops).bit_count()
        return -1 if has_line(theirs | free & answers ^ singles) else 0

    def search(
        mine: int,
        theirs: int,
        my_threats: int,
        their_threats: int,
        my_lines: int,
        their_lines: int,
        left: int,
        target: int,
    ) -> int:
        nonlocal granted, fuel, best_move
        if not fuel:
            spent, granted = granted, 0
            budget.charge(spent)
            tables.trim()
            granted = fuel = budget.stride(_NODES_BETWEEN_CHARGES)
        fuel -= 1

        taken = mine | theirs
        tops = taken + floor
        playable = tops & full
        forced = playable & their_threats
        if forced & (forced - 1):
            return 1 - left
        moves = (forced or playable) & ~(their_threats >> 1)
        if not moves:
            return 1 - left
        key = tops + mine
        if left < root_left:
            if left <= 2:
                return 0
            if target <= 3 - left:
                return 3 - left
            bound = at_most[left].get(key, left - 2)
            if bound < target:
                return bound
            if target > 0:
                if not my_lines:
                    return 0
            elif not their_lines:
                return 0
            if not forced:
                bound = follow_up(mine, theirs, playable, their_threats, left)
                if bound < target:
                    return bound
            bound = at_least[left].get(key, -left)
            if bound >= target:
                return bound

        free = full ^ taken
        known = at_most[left - 1]
        child_key = tops + theirs
        contested = my_lines ^ their_lines
        live = my_lines | their_lines
        children = []
        while moves:
            move = moves & -moves
            moves ^= move
            stones = mine | move
            threats = known_threats.get(stones)
            if threats is None:
                threats = known_threats[stones] = find_threats(stones)
            threats &= free ^ move
            bound = -known.get(child_key + move, left)
            urgent = threats & (tops + move)
            if urgent and (urgent & (urgent - 1) or urgent << 1 & threats):
                bound = left - 2
            if bound >= target:
                best_move = move
                at_least[left][key] = bound
                return bound
            through = lines_through[move]
            rank = (
                8 * threats.bit_count()
                + (through & contested).bit_count()
                + (through & live).bit_count()
            )
            if move << 1 & my_threats:
                rank -= 30
            children.append((rank, move, stones, threats, through))
        children.sort(reverse=True)

        best = -left
        for _, move, stones, threats, through in children:
            bound = -search(
                theirs,
                stones,
                their_threats & ~move,
                threats,
                their_lines & ~through,
                my_lines,
                left - 1,
                1 - target,
            )
            if bound >= target:
                best_move = move
                at_least[left][key] = bound
                return bound
            if bound > best:
                best = bound
        at_most[left][key] = best
        return best

    free = full ^ mover ^ waiter
    threats = find_threats(mover) & free, find_threats(waiter) & free
    lines = layout.lines_avoiding(waiter), layout.lines_avoiding(mover)

    def probe(target: int) -> tuple[int, int]:
        nonlocal granted, fuel
        try:
            return search(mover, waiter, *threats, *lines, root_left, target), best_move
        finally:
            budget.nodes += granted - fuel  # not `charge`, which could throw away the result
            granted = fuel = 0

    return probe
