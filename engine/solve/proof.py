"""What has been proved of a position. A guess is a `play.scores.Estimate`, never one of these."""

from dataclasses import dataclass
from enum import StrEnum


class Value(StrEnum):
    """The result with best play, for the side to move."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"
    UNKNOWN = "unknown"

    @property
    def flipped(self) -> "Value":
        """The same result, for the other side."""
        return {Value.WIN: Value.LOSS, Value.LOSS: Value.WIN}.get(self, self)


class Source(StrEnum):
    """Where a proof came from."""

    SEARCH = "search"
    BOOK = "book"
    TABLE = "table"


@dataclass(frozen=True)
class Proof:
    value: Value
    plies: int | None = None
    """For a win or a loss, the winner needs at most this many moves by both sides."""
    shortest: bool = False
    """Whether `plies` is proved exact."""
    line: tuple[int, ...] = ()
    """Cells played from the position on. For a win or a draw, the first keeps the value.

    A value from the table may have none.
    """
    source: Source = Source.SEARCH

    @property
    def known(self) -> bool:
        return self.value is not Value.UNKNOWN

    def before(self, cell: int) -> "Proof":
        """What this shows of the move at `cell` that led here, for the side that made it."""
        plies = None if self.plies is None else self.plies + 1
        return Proof(self.value.flipped, plies, self.shortest, (cell, *self.line), self.source)


UNKNOWN = Proof(Value.UNKNOWN)


def sequence_proof(line: tuple[int, ...]) -> Proof:
    """A win by a forced sequence. Past a double threat, a quiet move might win sooner."""
    return Proof(Value.WIN, len(line), len(line) <= 3, line)
