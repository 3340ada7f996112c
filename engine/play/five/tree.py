"""Principal-variation search in which a move uses up depth by how unlikely it is.

Depth is counted in points of appeal: `APPEAL_UNIT` of them for a move that is best once in e times.
"""

from math import exp, log
from struct import Struct

from qubic.engine.budget import Budget
from qubic.engine.play.scores import DECISIVE, DOUBT, UNIT, WIN
from qubic.engine.rules.bits import cells_of
from qubic.engine.solve.threats.fours import Fours
from qubic.engine.solve.threats.judge import APPEAL_UNIT, WORTH_UNIT, Judge
from qubic.engine.solve.threats.patterns import FIVE, FORK, FOUR, FOUR_THREE, THREATS, Patterns

WON = WIN - DOUBT
"""Defences are left out, so no win here counts as proved."""

Table = dict[int, bytes]
"""By stones: the depth searched, the bounds on the score, and the best cell."""
_ENTRY = Struct("4i")  # bytes, unlike tuples, give the garbage collector nothing to pause for

# In points of depth.
ROUND = 6  # what each round of deepening adds
_STEP = 3  # what even a certain move uses up
_LIKELY = 8  # the most that the first move uses up, and one that turns out better
_SLACK = 10  # a later move that would overdraw the depth by more is left out
_PRESSED = 12  # how far past the horizon an open three is still answered
_SPREAD = 40  # a move whose appeal trails the best by more is never tried

# A worth this far outside the window ends the search, with more for each point of depth.
_MARGIN = 30
_MARGIN_SLOPE = 8

_DEFENCES = 12  # the most moves tried where all of them lose
_FOURS = 4
_STRIDE = 32
_MOST_ENTRIES = 60_000
_ODDS = [exp(appeal / APPEAL_UNIT) for appeal in range(256)]


def in_units(score: int) -> int:
    """A score of this tree, on the scale of the other searches."""
    return score if abs(score) > DECISIVE else score * UNIT // WORTH_UNIT


class Tree:
    """Counts its own nodes, since a call to the budget at each would show."""

    def __init__(self, patterns: Patterns, judge: Judge, table: Table, budget: Budget) -> None:
        self._patterns, self._judge, self._table, self._budget = patterns, judge, table, budget
        self._fours = Fours(patterns, self._visit)
        self._left = self._granted = 0

    def make_room(self) -> None:
        if len(self._table) > _MOST_ENTRIES:
            self._table.clear()

    def settle(self) -> None:
        """Charge the nodes visited so far. It may raise `OutOfBudget`."""
        visited = self._granted - self._left
        self._left = self._granted = 0
        self._budget.charge(visited)
        self._left = self._granted = self._budget.stride(_STRIDE)

    def _visit(self) -> None:
        if not self._left:
            self.settle()
        self._left -= 1

    def value(
        self,
        stones: int,
        codes: int,
        side: int,
        depth: int,
        ply: int,
        alpha: int,
        beta: int,
        last: int,
        before: int,
    ) -> int:
        """For `side`, which is to move and can't make five. `last` followed `before`."""
        if not self._left:
            self.settle()
        self._left -= 1
        patterns, value, other = self._patterns, self.value, 1 - side
        bits, size = patterns.bits, patterns.size
        planes, offset = codes.to_bytes(patterns.length, "little"), side * size

        # 1. Fours. A forced block costs no depth.
        dangers = planes[patterns.threats[other]].translate(THREATS)
        if FIVE in dangers:
            cell = dangers.find(FIVE)
            if dangers.rfind(FIVE) != cell:
                return ply + 2 - WON
            placed, after = (
                stones | bits[cell + offset],
                patterns.after(stones, codes, cell + offset),
            )
            return -value(placed, after, other, depth, ply + 1, -beta, -alpha, cell, last)
        threats = planes[patterns.threats[side]].translate(THREATS)
        if FORK in threats:
            return WON - ply - 3

        # 2. The estimate, and what is known already.
        judge = self._judge
        mine, theirs = planes[patterns.promise[side]], planes[patterns.promise[other]]
        pressed, has_fours = FORK in dangers, FOUR in threats or FOUR_THREE in threats
        worth = judge.worth(mine, theirs, threats, dangers)
        at_horizon = depth <= (-_PRESSED if pressed else 0)
        if worth >= beta and (
            at_horizon
            or (not pressed and worth - _MARGIN - depth * _MARGIN_SLOPE >= beta > -DECISIVE)
        ):
            return worth
        table, first = self._table, -1
        if entry := table.get(stones):
            searched, lower, upper, first = _ENTRY.unpack(entry)
            if lower >= beta and (searched >= depth or lower > DECISIVE):
                return int(lower)
            if upper <= alpha and (searched >= depth or upper < -DECISIVE):
                return int(upper)
        elif has_fours and (win := self._fours.win(stones, codes, side, mine, threats, _FOURS)):
            return WON - ply - win[0]
        if at_horizon:
            return worth

        # 3. The moves, and the depth that a move of no appeal would use up.
        appeals = judge.appeals(mine, theirs, pressed, last, before)
        if pressed:
            cells = cells_of(patterns.fork_defences(stones, dangers, other * size))
            if has_fours:
                cells = list({*cells, *self._fours.cells(threats)})
            if not cells:
                return ply + 4 - WON
            cells.sort(key=appeals.__getitem__, reverse=True)
        else:
            cells = judge.appealing(appeals, max(appeals) - _SPREAD)
        whole = int(APPEAL_UNIT * log(sum([_ODDS[appeals[cell]] for cell in cells]))) + _STEP
        if first >= 0 and first != cells[0]:
            if first in cells:
                cells.remove(first)
            cells.insert(0, first)

        # 4. The search.
        best, floor, tried, full = -WIN, alpha, 0, depth - _LIKELY
        for cell in cells:
            if stones & (bits[cell] | bits[cell + size]):
                continue
            left = depth - whole + appeals[cell]
            if tried and left < -_SLACK and (best > -DECISIVE or tried >= _DEFENCES):
                break
            placed, after = (
                stones | bits[cell + offset],
                patterns.after(stones, codes, cell + offset),
            )
            if tried:
                score = -value(placed, after, other, left, ply + 1, -alpha - 1, -alpha, cell, last)
            if not tried or (score > alpha and (0 < full > left or score < beta)):
                left = max(left, full)
                score = -value(placed, after, other, left, ply + 1, -beta, -alpha, cell, last)
            tried += 1
            if score > best:
                best = score
                if score > alpha:
                    alpha, first = score, cell
                    if score >= beta:
                        break
        if not tried:
            return 0
        lower, upper = best if best > floor else -WIN, best if best < beta else WIN
        table[stones] = _ENTRY.pack(depth, lower, upper, first)
        return best
