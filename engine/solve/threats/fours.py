"""Short wins by fours, quick enough to look for at every node of another search."""

from collections.abc import Callable
from itertools import compress

from qubic.engine.solve.threats.patterns import (
    FIVE,
    FORK,
    FOUR,
    FOUR_THREE,
    PROMISE,
    THREATS,
    Patterns,
)
from qubic.engine.solve.threats.shapes import Shape

# A four that makes nothing else leads nowhere, except in a longer sequence.
_LEADING = PROMISE[Shape.FOUR] + PROMISE[Shape.THREE]
_MAKES_FOUR = bytes(FOUR).ljust(256, b"\1")


class Fours:
    """It misses some wins, and `forced` finds them all. `visit` is called for each four tried."""

    def __init__(self, patterns: Patterns, visit: Callable[[], None]) -> None:
        self._patterns, self._visit = patterns, visit
        self._cells = range(patterns.size)

    def cells(self, threats: bytes) -> list[int]:
        """Where a stone would make a four, or more."""
        return list(compress(self._cells, threats.translate(_MAKES_FOUR)))

    def win(
        self, stones: int, codes: int, side: int, promise: bytes, threats: bytes, fours: int
    ) -> tuple[int, int] | None:
        """The plies and the zone of a win by up to `fours` fours and then a fork.

        `side` has no fork yet, and neither side can make five. The win stands after one more
        enemy stone anywhere outside the zone, unless that stone makes a four at once.
        """
        patterns = self._patterns
        bits, offset = patterns.bits, side * patterns.size
        for kind in (FOUR_THREE, FOUR):
            cell = -1
            while (cell := threats.find(kind, cell + 1)) >= 0:
                if promise[cell] < _LEADING:
                    continue
                self._visit()
                move = cell + offset
                gap = patterns.gaps(stones, move)
                block = gap.bit_length() - 1 + patterns.size - offset
                placed = stones | bits[move]
                after = patterns.after(placed, patterns.after(stones, codes, move), block)
                placed |= bits[block]
                planes = after.to_bytes(patterns.length, "little")
                dangers = planes[patterns.threats[1 - side]].translate(THREATS)
                if FIVE in dangers:
                    continue
                later = planes[patterns.threats[side]].translate(THREATS)
                if FORK in later:
                    plies, zone = 3, patterns.fork_defences(placed, later, offset)
                elif fours > 1 and (
                    rest := self.win(
                        placed, after, side, planes[patterns.promise[side]], later, fours - 1
                    )
                ):
                    plies, zone = rest
                else:
                    continue
                for spot in self.cells(dangers):
                    zone |= bits[spot]
                return plies + 2, zone | gap | bits[cell]
        return None
