"""A review's budget, shared out among its stages."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from qubic.engine.budget import Budget, Limits


@dataclass(frozen=True)
class Allowance:
    """`each` is what one move of the game is allowed, and `budget` the pool of them all."""

    budget: Budget
    each: Limits

    @contextmanager
    def __call__(self, moves: float) -> Iterator[None]:
        """A stage with the time and nodes of so many moves, or with what is left."""
        budget, each, share = self.budget, self.each, 1.0
        if each.seconds and budget.limits.seconds:
            wanted = moves * each.seconds
            share = wanted / max(wanted, budget.limits.seconds - budget.seconds)
        with budget.part(share, each.nodes and max(1, int(moves * each.nodes))):
            yield
