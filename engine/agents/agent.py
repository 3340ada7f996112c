"""The one interface of every computer player."""

from collections.abc import Callable
from dataclasses import dataclass

from qubic.engine.budget import Budget, Limits
from qubic.engine.notation.moves import how_it_ended
from qubic.engine.rules.position import Position
from qubic.engine.solve.proof import UNKNOWN, Proof, Value


@dataclass(frozen=True)
class Decision:
    """A move, and what was found out on the way to it."""

    move: int
    depth: int = 1
    """Of the deepest search that finished."""
    proof: Proof = UNKNOWN
    """Of the position in which it is played."""

    @property
    def proved_win(self) -> bool:
        return self.proof.value is Value.WIN


@dataclass(frozen=True)
class Agent:
    """A way to choose moves, and the time it takes for one unless it is given other limits."""

    strategy: Callable[[Position, Budget], Decision]
    seconds: float

    def limits(self, asked: Limits) -> Limits:
        """`asked`, or the agent's own time if that sets no limit at all."""
        return Limits(seconds=self.seconds) if asked == Limits() else asked

    def decide(self, position: Position, budget: Budget) -> Decision:
        """A legal move, even if the budget runs out."""
        if position.is_over:
            raise how_it_ended(position)
        return self.strategy(position, budget)

    def choose(self, position: Position, budget: Budget) -> int:
        """The move alone."""
        return self.decide(position, budget).move
