"""A quick search for forced sequences in which each threat builds on the last."""

from qubic.engine.solve.forced.tally import Tallies
from qubic.engine.solve.prover.zones import Sequence


class Chains:
    """Finds most forced sequences, on a board whose lines share at most one cell.

    A *pair* is an open line that lacks two stones, and a *fork* a cell in two pairs. The full
    search tries every mix of unrelated threats. A chain plays only the pairs that its last move
    made, or the one that meets a counter-threat:

        X X a b      X plays a, and O must block at b. That makes the pair c, d,
        . . X .      so X goes on with c or d, and leaves older pairs for the fork.
        . . c .
        . . d .

    Every sequence that it returns wins, but None proves nothing. Cells are single bits inside.
    """

    def __init__(self, tallies: Tallies) -> None:
        self._tallies = tallies
        self.nodes = 0
        """Those of the last search."""

    def find(self, own: int, enemy: int, attack: int, defence: int, jumps: int) -> Sequence | None:
        """A win for an attacker who has no threat yet. It may go back to `jumps` older pairs."""
        tallies = self._tallies
        self.nodes = 0
        lines = pairs = attack >> tallies.width & tallies.field
        must = tallies.cover(defence & tallies.field) & ~enemy
        if not pairs or must & must - 1:
            return None
        paired = forks = 0
        while lines:
            line = lines.bit_length()
            lines ^= 1 << line - 1
            forks |= paired & tallies.cells[line]
            paired |= tallies.cells[line]
        forks &= must or ~own
        if must:
            pairs &= tallies.lines_at[must.bit_length()]
        found = (forks and self._fork(own, attack, forks & -forks)) or self._extend(
            own, enemy, attack, defence, paired & ~own, pairs, pairs, must, jumps
        )
        return tuple([bit.bit_length() - 1 for bit in reversed(found)]) if found else None

    def _fork(self, own: int, attack: int, cell: int) -> list[int] | None:
        """The last three moves, last first, if `cell` is still in two pairs."""
        tallies = self._tallies
        pairs = attack >> tallies.width & tallies.lines_at[cell.bit_length()]
        if not pairs & pairs - 1:
            return None
        first, last = (pairs & -pairs).bit_length(), pairs.bit_length()
        vacant = ~(own | cell)
        return [tallies.cells[first] & vacant, tallies.cells[last] & vacant, cell]

    def _extend(
        self,
        own: int,
        enemy: int,
        attack: int,
        defence: int,
        paired: int,
        lines: int,
        fresh: int,
        must: int,
        jumps: int,
    ) -> list[int] | None:
        """A win that starts in one of `lines`, last move first. All but `fresh` ones cost a jump.

        `paired` is the empty cells of the attacker's pairs, and `must` the defender's threat or 0.
        """
        self.nodes += 1
        tallies = self._tallies
        width, cells, lines_at = tallies.width, tallies.cells, tallies.lines_at
        singles, counters, vacant = attack >> 2 * width, defence >> width, ~own
        while lines:
            line = lines.bit_length()
            bit = 1 << line - 1
            lines ^= bit
            left = jumps if bit & fresh else jumps - 1
            pair = cells[line] & vacant
            low, rest = pair & -pair, paired & ~pair
            for move in (must,) if must else (low, pair ^ low):
                at = move.bit_length()
                made = singles & lines_at[at]
                if not (made or left):
                    continue
                block = pair ^ move
                blocked_at = block.bit_length()
                added = tallies.cover(made) & vacant ^ move if made else 0
                forks = added & rest
                if danger := counters & lines_at[blocked_at]:
                    danger = tallies.cover(danger) & ~(enemy | block)
                    if danger & danger - 1 or not danger & (added | rest):
                        continue
                    forks &= danger
                moved = attack & tallies.through[at]
                pressed = (attack ^ moved | moved >> width) & tallies.avoiding[blocked_at]
                found = self._fork(own | move, pressed, forks & -forks) if forks else None
                if not found:
                    if danger:
                        onward = made = pressed >> width & lines_at[danger.bit_length()]
                    else:
                        onward = pressed >> width & tallies.field if left else made
                    moved = defence & tallies.through[blocked_at]
                    answered = (defence ^ moved | moved >> width) & tallies.avoiding[at]
                    found = self._extend(
                        own | move, enemy | block, pressed, answered,
                        rest | added, onward, made, danger, left,
                    )  # fmt: skip
                if found:
                    found += block, move
                    return found
        return None
