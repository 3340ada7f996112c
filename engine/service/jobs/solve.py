"""A position's value, with its distance."""

from dataclasses import dataclass

from qubic.engine.budget import NO_LIMITS, Limits
from qubic.engine.rules.position import Position
from qubic.engine.service.call import Call, Effort, Job, effort
from qubic.engine.solve.proof import Proof

SECONDS = 10.0
_BOOK_SHARE = 0.2
"""Of those seconds, for the distance of a value that was looked up: early ones are out of reach."""


@dataclass(frozen=True)
class Solved:
    proof: Proof
    effort: Effort


@dataclass(frozen=True)
class Solve(Job[Effort, Solved]):
    position: Position
    limits: Limits = NO_LIMITS
    books: bool = True

    def serve(self, call: Call[Effort]) -> Solved:
        limits, book_share = self.limits, 1.0
        if limits.seconds is None and limits.nodes is None:
            limits, book_share = Limits(SECONDS, depth=limits.depth), _BOOK_SHARE
        oracle = call.tables.oracle(self.position.board, self.books)
        budget = call.budget(limits, lambda: effort(budget))
        proof = oracle.solve(self.position, budget, book_share)
        return Solved(proof, effort(budget))
