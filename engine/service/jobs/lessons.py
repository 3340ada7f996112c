"""A game's tactical mistakes, without the rest of a review."""

from dataclasses import dataclass

from qubic.engine.budget import Limits
from qubic.engine.coach.mistake import Mistake
from qubic.engine.rules.position import Position
from qubic.engine.service.call import Call, Job

_NODES_A_MOVE = 20_000


@dataclass(frozen=True)
class FindMistakes(Job[None, tuple[Mistake, ...]]):
    """Both sides', in the order of the game. It counts nodes, so it repeats on any device."""

    position: Position

    def serve(self, call: Call[None]) -> tuple[Mistake, ...]:
        from qubic.engine.coach.allowance import Allowance
        from qubic.engine.coach.tactics import Tactics
        from qubic.engine.solve.forced import ForcedSolver

        allowance = Allowance(call.budget(Limits()), Limits(nodes=_NODES_A_MOVE))
        tactics = Tactics(self.position, ForcedSolver(self.position.board), allowance)
        found = tactics.mistakes | {mistake.ply: mistake for mistake in tactics.search()}
        return tuple(found[ply] for ply in sorted(found))
