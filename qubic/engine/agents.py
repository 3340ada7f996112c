"""The computer players, behind one interface."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from qubic.engine.beginner import beginner_move
from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import IllegalMoveError, QubicError
from qubic.engine.players import COMPUTERS, HUMAN, parse_player
from qubic.engine.position import Position
from qubic.engine.search import best_move


@dataclass(frozen=True)
class Agent:
    """A way to choose moves, and the time it takes for one unless it is given other limits."""

    strategy: Callable[[Position, Budget], int]
    seconds: float

    def limits(self, asked: Limits) -> Limits:
        """`asked`, or the agent's own time if that sets no limit at all."""
        return Limits(seconds=self.seconds) if asked == Limits() else asked

    def choose(self, position: Position, budget: Budget) -> int:
        """A legal move, even if the budget runs out. `budget` then holds the depth and nodes."""
        if position.is_over:
            raise IllegalMoveError("The game is already over, so there is no move to choose.")
        return self.strategy(position, budget)


_MAKERS: dict[str, Callable[[], Agent]] = {
    "easy": lambda: Agent(beginner_move, seconds=0.5),
    "medium": lambda: Agent(partial(best_move, deepest=2), seconds=0.5),
    "hard": lambda: Agent(partial(best_move, deepest=4), seconds=0.7),
    "master": lambda: Agent(best_move, seconds=0.9),
}


def make_agent(name: str) -> Agent:
    """A new agent for one of `COMPUTERS`. Keep it between moves, so that it can keep its tables."""
    name = parse_player(name)
    if name == HUMAN:
        raise QubicError(f"Only a computer player can choose a move: {', '.join(COMPUTERS)}.")
    return _MAKERS[name]()
