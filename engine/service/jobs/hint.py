"""A hint for the side to move."""

from dataclasses import dataclass

from qubic.engine.budget import NO_LIMITS, Limits
from qubic.engine.coach.hint import Hint
from qubic.engine.rules.position import Position
from qubic.engine.service.call import Call, Job

SECONDS = 0.9


@dataclass(frozen=True)
class FindHint(Job[None, Hint]):
    position: Position
    limits: Limits = NO_LIMITS

    def serve(self, call: Call[None]) -> Hint:
        from qubic.engine.coach.hinter import find_hint

        oracle = call.tables.oracle(self.position.board)
        budget = call.budget(Limits(SECONDS) if self.limits == NO_LIMITS else self.limits)
        return find_hint(self.position, oracle, budget)
