"""A computer player's move."""

from dataclasses import dataclass
from random import Random

from qubic.engine.budget import NO_LIMITS, Limits
from qubic.engine.errors import QubicError
from qubic.engine.rules.position import Position
from qubic.engine.service.call import Call, Effort, Job, effort


@dataclass(frozen=True)
class Chosen:
    move: int
    proved_win: bool
    effort: Effort


@dataclass(frozen=True)
class ChooseMove(Job[Effort, Chosen]):
    """With no limits, the player takes its own time. A `seed` repeats its choices."""

    position: Position
    player: str
    limits: Limits = NO_LIMITS
    seed: int | None = None

    def serve(self, call: Call[Effort]) -> Chosen:
        agent = call.tables.agent(self.player, self.position.board)
        depths = {0}
        limits = agent.limits(self.limits)
        budget = call.budget(limits, lambda: effort(budget, max(depths)), self._random())
        budget.on_depth = depths.add
        decision = agent.decide(self.position, budget)
        return Chosen(decision.move, decision.proved_win, effort(budget, decision.depth))

    def _random(self) -> Random:
        """One seed gives different numbers at each turn."""
        if self.seed is None:
            return Random()
        if type(self.seed) is not int:
            # Not for players: only a script can pass anything else.
            raise QubicError("The seed must be a whole number.")
        return Random(self.seed * (self.position.board.size + 1) + len(self.position.moves))
