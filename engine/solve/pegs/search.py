"""One question about an ending: can the mover win, or can it at least draw?

A peg that no open line or threat touches only lets a side wait. Two such moves cancel, since
whoever is content without them answers one with the other. So the search drops those pegs, and
keeps one *spare* move if they had an odd number of cells. Positions that differ only in dropped
pegs, or in who owns stones that no longer matter, share an entry in the table.
"""

from functools import lru_cache

from qubic.engine.budget import Budget
from qubic.engine.solve.pegs.lines import (
    BOARD,
    PEGS,
    THIRD_LEVEL,
    THROUGH,
    Ending,
    cells_on,
    masks_of,
    pegs_of,
)
from qubic.engine.solve.pegs.parity import HOLDS, WINS, by_answering

WAIT = 1 << BOARD.size
"""Stands for a move on a dropped peg."""

_MOST_ENTRIES = 8_000  # for each number of empty cells, at about 130 bytes each
_MOST_LINE_SETS = 10_000
_STRIDE = 100

# A move is tried sooner for each line that it builds or blocks, above all with two stones in it,
# and later if it lets the other side block a threat.
_LINE, _THREAT, _THIRD_LEVEL_THREAT, _WASTE, _WAITING = 30, 80, 140, -200, 60
# A move's history nears this while it keeps succeeding, by such a share of the way each time.
_MOST_HISTORY, _FIRST_TRY_SHARE, _LATE_TRY_SHARE = 800, 48, 14


class EndingSearch:
    """Keeps its tables between questions."""

    def __init__(self) -> None:
        self._tables: list[dict[int, int]] = [{} for _ in range(BOARD.size + 1)]
        self._masks = lru_cache(_MOST_LINE_SETS)(masks_of)
        self._cells = lru_cache(_MOST_LINE_SETS)(cells_on)
        self._history = [dict.fromkeys([*THROUGH, WAIT], 0) for _ in range(2)]
        self._budget: Budget
        self._left = self._granted = 0

    def move(self, ending: Ending, to_win: bool, budget: Budget) -> int:
        """The bit of a move that wins, or that at least draws; 0 if there is none.

        The mover must have no win in one. Raises `OutOfBudget`.
        """
        self._budget, self._left, self._granted = budget, 0, 0
        found = self._search(*ending, 0, to_win)
        budget.nodes += self._granted - self._left
        return found

    def _settle(self) -> None:
        self._budget.charge(self._granted)
        self._left = self._granted = self._budget.stride(_STRIDE)

    def _search(
        self,
        empty: int,
        lines: int,
        others: int,
        threats: int,
        dangers: int,
        spare: int,
        to_win: bool,
    ) -> int:
        """As `move`, for the fields of an `Ending`."""
        if not self._left:
            self._settle()
        self._left -= 1
        masks = self._masks

        # 1. A block is the only move.
        if blocks := dangers & ~(empty << PEGS):
            if blocks & blocks - 1 or blocks << PEGS & dangers:
                return 0
            key, moves = 0, [blocks]
        else:
            # 2. Drop the pegs that no longer matter.
            if to_win and not (lines or threats):
                return 0
            needed = (self._cells(lines) | self._cells(others)) & empty | threats | dangers
            if not needed:
                return WAIT
            if dropped := empty & ~pegs_of(needed):
                empty ^= dropped
                spare ^= dropped.bit_count() & 1

            # 3. The other side may need only to answer, or the table may know.
            sure = by_answering(empty, spare, masks(lines), threats, masks(others), dangers)
            if sure == WINS or (sure == HOLDS and to_win):
                return 0
            key = (((lines << 76 | others) << 64 | threats) << 64 | dangers) << 64 | empty
            key = key << 2 | spare << 1 | to_win
            table = self._tables[empty.bit_count()]
            if (known := table.get(key)) is not None:
                return known
            moves = self._moves(empty, lines, others, threats, dangers, spare, to_win)

        # 4. A move is enough if the other side then can't draw, or can't win.
        found = 0
        for bit in moves:
            if bit == WAIT:
                reply = self._search(empty, others, lines, dangers, threats, 0, not to_win)
            else:
                through, after, kept, made = THROUGH[bit], empty ^ bit, lines, threats
                if lines & through:
                    for mask in masks(lines & through):
                        rest = mask & after
                        if not rest & rest - 1:
                            made |= rest
                            kept &= ~THROUGH[rest]
                reply = self._search(
                    after, others & ~through, kept, dangers & after, made, spare, not to_win
                )
            if not reply:
                found = bit
                break
        if key:
            if len(table) >= _MOST_ENTRIES:
                table.clear()
            table[key] = found
            if found:
                _reward(self._history[to_win], moves, found)
        return found

    def _moves(
        self,
        empty: int,
        lines: int,
        others: int,
        threats: int,
        dangers: int,
        spare: int,
        to_win: bool,
    ) -> list[int]:
        """Those that aren't under a threat, the likeliest first; or just a double threat."""
        masks, history = self._masks, self._history[to_win]
        ranked = [(_WAITING + history[WAIT], WAIT)] if spare else []
        playable = empty & ~(empty << PEGS)
        safe = playable & ~(dangers >> PEGS)
        while safe:
            bit = safe & -safe
            safe ^= bit
            through, after, score, made = THROUGH[bit], empty ^ bit, history[bit], threats
            if lines & through:
                for mask in masks(lines & through):
                    rest = mask & after
                    if rest & rest - 1:
                        score += _LINE
                    else:
                        made |= rest
                        score += _THIRD_LEVEL_THREAT if rest & THIRD_LEVEL else _THREAT
            if ready := made & (playable | bit << PEGS):
                if ready & ready - 1 or ready << PEGS & made:
                    return [bit]
                if ready & threats:
                    score += _WASTE
            if others & through:
                for mask in masks(others & through):
                    rest = mask & after
                    if rest & rest - 1:
                        score += _LINE
                    else:
                        score += _THIRD_LEVEL_THREAT if rest & THIRD_LEVEL else _THREAT
            ranked.append((score, bit))
        ranked.sort(reverse=True)
        return [bit for _, bit in ranked]


def _reward(history: dict[int, int], moves: list[int], found: int) -> None:
    """Raise the move that was enough, and lower those that were tried before it."""
    failed = moves.index(found)
    share = _LATE_TRY_SHARE if failed else _FIRST_TRY_SHARE
    history[found] += (_MOST_HISTORY - history[found]) // share
    for bit in moves[:failed]:
        history[bit] -= (_MOST_HISTORY + history[bit]) // (share * failed)
