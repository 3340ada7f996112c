"""A value for every legal move."""

from dataclasses import dataclass

from qubic.engine.budget import NO_LIMITS, Limits
from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.rules.position import Position
from qubic.engine.service.call import Call, Job

SECONDS = 30.0

Values = list[MoveValue]
"""Best first."""


@dataclass(frozen=True)
class Analyse(Job[Values, Values]):
    """It ends when every move is settled, after the last round, or at its limits."""

    SECONDS_BETWEEN_NEWS = 0.3

    position: Position
    limits: Limits = NO_LIMITS

    def serve(self, call: Call[Values]) -> Values:
        from qubic.engine.coach.analysis import Analyst

        limits = Limits(self.limits.seconds or SECONDS, self.limits.nodes)
        oracle = call.tables.oracle(self.position.board)
        budget = call.budget(limits, lambda: analyst.values)
        analyst: Analyst = Analyst(self.position, oracle, budget)
        with budget.part():
            analyst.glance()
            call.tell(analyst.values)
            analyst.improve()
        return analyst.values
