"""What is known of one move."""

from dataclasses import dataclass

from qubic.engine.play.scores import Estimate
from qubic.engine.solve.proof import UNKNOWN, Proof, Value


@dataclass(frozen=True)
class MoveValue:
    """For the side that makes the move. A proof's plies count the move itself."""

    cell: int
    estimate: Estimate
    """It stands in for a proof, and orders the moves that are proved alike."""
    proof: Proof = UNKNOWN
    line: tuple[int, ...] = ()
    """For the best move, how the game goes on, starting with that move."""

    @property
    def value(self) -> Value:
        return self.proof.value

    @property
    def settled(self) -> bool:
        return self.proof.shortest or self.value is Value.DRAW

    @property
    def turns(self) -> int | None:
        """The proof's plies as the winner's own moves."""
        return None if self.proof.plies is None else (self.proof.plies + 1) // 2

    @property
    def rank(self) -> tuple[int, int, int, int]:
        """Sorts the best move first: quick wins, then the rest by outlook, then slow losses."""
        plies = self.proof.plies or 1 << 16
        group, order = {
            Value.WIN: (0, plies),
            Value.UNKNOWN: (1, -self.estimate.percent),
            Value.DRAW: (1, -50),
            Value.LOSS: (2, -plies),
        }[self.value]
        return group, order, -self.estimate.score, self.cell
