"""The value of every position of a game, and its mistakes."""

from dataclasses import dataclass

from qubic.engine.budget import MOST_NODES, MOST_SECONDS, NO_LIMITS, Limits
from qubic.engine.coach.mistake import Mistake
from qubic.engine.coach.review_verdicts import Standing
from qubic.engine.rules.position import Position
from qubic.engine.service.call import Call, Effort, Job, effort

SECONDS_A_MOVE = 1.0


@dataclass(frozen=True)
class Reviewed:
    standings: tuple[Standing, ...]
    """Item n is the position after n moves."""
    mistakes: tuple[Mistake, ...]
    has_lesson: bool
    """Whether the first lesson, and the place to try again from, have been looked into."""
    effort: Effort


@dataclass(frozen=True)
class Review(Job[Reviewed, Reviewed]):
    """The limits are for each move, and are pooled."""

    position: Position
    limits: Limits = NO_LIMITS

    def serve(self, call: Call[Reviewed]) -> Reviewed:
        from qubic.engine.coach.allowance import Allowance
        from qubic.engine.coach.teacher import Teacher

        def so_far() -> Reviewed:
            standings = tuple(teacher.standings)
            return Reviewed(standings, teacher.mistakes(), teacher.has_lesson, effort(budget))

        asked, count = self.limits, max(1, len(self.position.moves))
        each = Limits(asked.seconds or (None if asked.nodes else SECONDS_A_MOVE), asked.nodes)
        seconds = each.seconds and min(MOST_SECONDS, each.seconds * count)
        nodes = each.nodes and min(MOST_NODES, each.nodes * count)
        oracle = call.tables.oracle(self.position.board)
        budget = call.budget(Limits(seconds, nodes), so_far)
        teacher = Teacher(self.position, oracle, Allowance(budget, each))
        teacher.run(lambda: call.tell(so_far()))
        return so_far()
