"""`qubic.search` and `qubic.experiment`."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import QubicError
from qubic.engine.lab.experiments.plan import OPTIONS, Plan
from qubic.engine.student.checks import CheckedGame
from qubic.notebook import arguments
from qubic.public import Game, position_of
from qubic.tools.classroom.comparison import Comparison
from qubic.tools.classroom.student import Code, is_own, load_guess, name_of
from qubic.tools.rows import Row

Evaluation = str | Callable[[Game], float]


def search(
    game: Game,
    algorithms: Code | Iterable[Code] = ("minimax", "alphabeta"),
    *,
    depth: int | None = None,
    eval: Evaluation = "none",
    score: str = "depth",
    use: str | Iterable[str] = (),
    nodes: int | None = None,
    seconds: float | None = None,
    check: bool = True,
) -> list[Row]:
    """Search a position with each algorithm, as `qubic lab` does, and give a row for each.

    algorithms: "minimax", "alphabeta" or your own `search(state, counter, depth)`.
    depth: the moves to look ahead; None goes to the end of the game.
    eval: "none", "lines", "centre", "threats" or your own `evaluate(game)`.
    score: "depth" prefers quicker wins, and with "plain" every win is 1.
    use: any of "ordering", "table", "symmetry" and "deepening", or "all".
    nodes, seconds: a search that reaches one of these is not `finished`.
    check: if any code is your own, also run plain minimax, and say whether each value `agrees`.
    """
    if not isinstance(game, Game):
        raise arguments.wrong("game", 'a Game, such as qubic.Game("3x3", "b2")', game)
    keys = {
        "depth": "end" if depth is None else str(arguments.whole("depth", depth)),
        "score": arguments.text("score", score, "plain"),
        "use": ",".join(arguments.text("use", each, "table") for each in arguments.several(use)),
    }
    comparison = Comparison(
        position_of(game),
        [arguments.code("An algorithm", each) for each in arguments.several(algorithms)],
        arguments.code("eval", eval),
        keys,
        arguments.limits(seconds, nodes),
    )
    return list(comparison.run(check=check))


def experiment(
    name: str,
    *,
    board: str | None = None,
    games: int | None = None,
    depth: int | None = None,
    eval: Evaluation | None = None,
    seed: int | None = None,
    nodes: int | None = None,
    a: str | None = None,
    b: str | None = None,
) -> list[Row]:
    """Run one of the lab's experiments, as `qubic lab experiment` does, and give its rows.

    "games": minimax and alpha-beta on every position of some random games.
    "boards", "depth": how both grow with the board, and with the depth.
    "match": our player `a` against our player `b`.

    An option left out has the experiment's default. `eval` may be your own `evaluate(game)`.
    """
    # These bring all of our players, which an agent that calls `search` should not wait for.
    from qubic.engine.lab.experiments.results import results, with_conditions
    from qubic.engine.lab.experiments.runs import records

    if callable(a) or callable(b):
        raise QubicError("An experiment's players are ours. qubic.match takes your own function.")
    code = None if eval is None else arguments.code("eval", eval)
    guess = load_guess(code) if code and is_own(code) else None
    counts = {"games": games, "depth": depth, "seed": seed, "nodes": nodes}
    keys = {key: str(arguments.whole(key, n)) for key, n in counts.items() if n is not None}
    texts = (("board", board, "connect4"), ("a", a, "easy"), ("b", b, "easy"))
    keys |= {
        key: arguments.text(f'The option "{key}"', given, like)
        for key, given, like in texts
        if given is not None
    }
    keys |= {} if code is None else {"eval": "none" if guess else name_of(code)}
    plan = Plan.from_keys(arguments.text("name", name, "games"), keys)
    if unused := [key for key in keys if key not in OPTIONS[plan.name]]:
        options = ", ".join(OPTIONS[plan.name])
        raise QubicError(f"The {plan.name} experiment has no {unused[0]}. It takes {options}.")

    def budget(random: Random) -> Budget:
        return Budget(Limits(nodes=plan.nodes), time.perf_counter, random)

    own = partial(CheckedGame, guess=guess) if guess else None
    table = results(plan, list(records(plan, budget, lambda so_far: None, own)), True).table
    named = {"eval": name_of(code)} if code and guess else {}
    return [row | named for row in with_conditions(table, plan, True).records()]
