"""`qubic bench`."""

from contextlib import ExitStack
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from qubic.cli import options
from qubic.cli.tables import print_rows
from qubic.engine.errors import QubicError

commands = typer.Typer()


class Suite(StrEnum):
    SPEED = "speed"
    GAMES = "games"
    PONS = "pons"
    FORCED = "forced"
    VALUES = "values"
    DEFENCE = "defence"
    DICTIONARY = "dictionary"
    SETTLED = "settled"
    REVIEW = "review"
    OPENINGS = "openings"
    MCTS = "mcts"
    SECOND = "second"
    THREATS = "threats"


@commands.command(epilog="Example: qubic bench pons --data test-sets --peers")
def bench(
    suite: Annotated[Suite, typer.Argument(help="What to measure.")] = Suite.SPEED,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The published test sets' folder.")
    ] = None,
    peers: Annotated[bool, typer.Option("--peers", help="Run the peers beside ours.")] = False,
    browser: Annotated[bool, typer.Option("--browser", help="Run in Chromium.")] = False,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Fewer nodes, moves or positions.")
    ] = None,
    tuning: Annotated[
        bool, typer.Option("--tuning", help="For settled: the positions kept for tuning.")
    ] = False,
    sets: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME", help="For pons: only this set, such as L1_R3."),
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="For pons: the most time for each set.")
    ] = None,
    book: Annotated[bool, typer.Option("--book", help="For pons: use the opening table.")] = False,
    player: Annotated[
        str, typer.Option(metavar="P", help="For second: any player that `match` takes.")
    ] = "master",
    as_json: options.Json = False,
) -> None:
    """Measure the engine.

    speed: fixed searches, and their signature. games: the slowest reply and the memory over long
    games. pons, forced and values: published test sets; see docs/maintainers/performance.md.
    defence: how often master keeps the true value as the second player of connect4.
    dictionary and settled: how many qubic positions are proved in 1 s.
    threats: how many published gomoku problems are won in 1 s.
    review: how many connect4 moves are judged at 1 s a move, and how many falsely.
    openings: how many early connect4 values are known in 0.5 s, and kept by master at 1 s.
    mcts: master against OpenSpiel on connect4 at 0.25 s, by the value of the opening.
    second: master's score on qubic at 0.25 s, when hard or level:8 starts.
    """
    from qubic.tools.bench import published, speed

    if suite is Suite.DEFENCE:
        from qubic.tools.bench.defence import defence

        print_rows(defence(limit), "Playing", as_json)
        return
    if suite is Suite.REVIEW:
        from qubic.tools.bench.reviews import reviews

        print_rows(reviews(limit), "Reviewing", as_json)
        return
    if suite is Suite.OPENINGS:
        from qubic.tools.bench.openings import openings

        print_rows(openings(limit), "Judging", as_json)
        return
    if suite is Suite.MCTS:
        from qubic.tools.bench.mcts import mcts

        print_rows(mcts(limit), "Playing", as_json)
        return
    if suite is Suite.SECOND:
        from qubic.tools.bench.second import second

        print_rows(second(limit, player), "Playing", as_json)
        return
    if suite is Suite.SETTLED:
        from qubic.tools.bench.settled import settled

        print_rows(settled(limit, tuning), "Solving", as_json)
        return
    if suite not in (Suite.SPEED, Suite.GAMES):
        if data is None or browser:
            raise QubicError(f"{suite} needs --data DIR, and doesn't run in a browser.")
        if suite is Suite.PONS:
            from qubic.tools.bench.pons import Pons

            print_rows(Pons(data, limit, peers, book).rows(sets or (), seconds), "Solving", as_json)
            return
        if suite is Suite.THREATS:
            from qubic.tools.bench.threats import threats

            print_rows(threats(data, limit), "Proving", as_json)
            return
        if suite is Suite.DICTIONARY:
            from qubic.tools.bench.dictionary import dictionary

            print_rows(dictionary(data, limit), "Proving", as_json)
            return
        print_rows(getattr(published, suite)(data, limit, peers), f"Running {suite}", as_json)
        return
    with ExitStack() as stack:
        remote = None
        if browser:
            if find_spec("playwright") is None:
                raise QubicError("--browser needs Playwright. Run `python3 run.py test` once.")
            from qubic.tools.browser.engine_bench import browser_engine

            remote = stack.enter_context(browser_engine())
        if suite is Suite.SPEED:
            rows = speed.speed(limit, peers, remote.run_case if remote else None)
        else:
            rows = speed.long_games(limit, remote.long_game if remote else None)
        print_rows(rows, f"Running {suite}", as_json)
