"""The searches or the games that an experiment is made of."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Literal

from qubic.engine.agents.agent import Agent
from qubic.engine.agents.match import fixtures, play_out
from qubic.engine.agents.roster import make_agent
from qubic.engine.budget import Budget
from qubic.engine.lab.experiments.plan import GROWING_BOARDS, Plan
from qubic.engine.lab.experiments.records import Played, Record, Searched
from qubic.engine.lab.method import Method
from qubic.engine.lab.run import Run, run
from qubic.engine.rules.position import Position
from qubic.engine.textbook import TurnGame

_OPENING_MOVES = 2

NewBudget = Callable[[Random], Budget]
"""The budget of one search or move. It raises `OutOfBudget` to end the experiment."""
Watch = Callable[[Callable[[], Searched]], None]
"""Called often during a search, with a function that gives its record so far."""
OwnGame = Callable[[Position, Method], TurnGame]
"""Makes the game for a search, with a student's evaluation in place of the plan's."""


def records(
    plan: Plan, new_budget: NewBudget, watch: Watch, own: OwnGame | None = None
) -> Iterator[Record]:
    """Each record, as it is completed."""
    if plan.name == "match":
        return _games(plan, new_budget)
    return _searches(plan, new_budget, watch, own)


def _subjects(plan: Plan) -> Iterator[tuple[tuple[int, ...], Position, int]]:
    """What to search and how deep, each under the numbers that name it."""
    if plan.name == "boards":
        for number, board in enumerate(GROWING_BOARDS):
            yield (number,), Position(board), plan.depth
    elif plan.name == "depth":
        for depth in plan.depths:
            yield (depth,), Position(plan.board), depth
    else:
        random = Random(plan.seed)
        for game in range(1, plan.games + 1):
            position = Position(plan.board)
            while not position.is_over:
                yield (game, len(position.moves) + 1), position, plan.depth
                position = position.play(random.choice(position.legal_moves()))


def _searches(
    plan: Plan, new_budget: NewBudget, watch: Watch, own: OwnGame | None
) -> Iterator[Searched]:
    def record(subject: tuple[int, ...], algorithm: str, found: Run) -> Searched:
        return Searched(subject, algorithm, found.nodes, found.value, found.finished, found.move)

    def show(subject: tuple[int, ...], algorithm: str, so_far: Callable[[], Run]) -> None:
        watch(lambda: record(subject, algorithm, so_far()))

    for subject, position, depth in _subjects(plan):
        for algorithm in ("alphabeta", "minimax"):
            keys = {"algorithm": algorithm, "depth": str(depth), "eval": plan.eval}
            method, budget = Method.from_keys(keys), new_budget(Random(plan.seed))
            game = own(position, method) if own else None
            found = run(position, method, budget, partial(show, subject, algorithm), game=game)
            yield record(subject, algorithm, found)


def _games(plan: Plan, new_budget: NewBudget) -> Iterator[Played]:
    def choose(agent: Agent, random: Random, position: Position) -> int:
        return agent.choose(position, new_budget(random))

    for fixture in fixtures(plan.board, plan.games, _OPENING_MOVES, plan.seed):
        random = Random(fixture.seed)
        a, b = (partial(choose, make_agent(name), random) for name in (plan.a, plan.b))
        end = play_out(fixture, a, b)
        a_won = end.winner is fixture.a_side
        winner: Literal["a", "b"] | None = None if end.winner is None else "a" if a_won else "b"
        yield Played(fixture.number, fixture.a_side, winner, len(end.moves))
