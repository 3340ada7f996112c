"""`qubic bench`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from qubic.cli import options
from qubic.cli.convert import convert as convert_files
from qubic.cli.tables import print_rows
from qubic.engine.errors import QubicError
from qubic.tools.rows import Row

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
    LESSONS = "lessons"
    OPENINGS = "openings"
    MCTS = "mcts"
    SECOND = "second"
    THREATS = "threats"
    CONVERT = "convert"
    CLASS = "class"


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
    lessons: how many of the games that easy loses get a lesson with a better move.
    openings: how many early connect4 values are known in 0.5 s, and kept by master at 1 s.
    mcts: master against OpenSpiel on connect4 at 0.25 s, by the value of the opening.
    second: master's score on qubic at 0.25 s, when hard or level:8 starts.
    convert: the time and memory of `convert --json` on 67,557 positions, and on ten times that.
    class: a tournament of 30 agents, or of --limit, against the same games without protection.
    """
    from qubic.tools.bench import (
        classroom,
        convert,
        defence,
        dictionary,
        lessons,
        mcts,
        openings,
        pons,
        published,
        reviews,
        second,
        settled,
        threats,
    )

    def folder() -> Path:
        if data is None or browser:
            raise QubicError(f"{suite} needs --data DIR, and doesn't run in a browser.")
        return data

    suites: dict[Suite, Callable[[], Iterable[Row]]] = {
        Suite.SPEED: lambda: _in_either_interpreter(suite, limit, peers, browser),
        Suite.GAMES: lambda: _in_either_interpreter(suite, limit, peers, browser),
        Suite.PONS: lambda: pons.Pons(folder(), limit, peers, book).rows(sets or (), seconds),
        Suite.FORCED: lambda: published.forced(folder(), limit),
        Suite.VALUES: lambda: published.values(folder(), limit),
        Suite.DEFENCE: lambda: defence.defence(limit),
        Suite.DICTIONARY: lambda: dictionary.dictionary(folder(), limit),
        Suite.SETTLED: lambda: settled.settled(limit, tuning),
        Suite.REVIEW: lambda: reviews.reviews(limit),
        Suite.LESSONS: lambda: lessons.lessons(limit),
        Suite.OPENINGS: lambda: openings.openings(limit),
        Suite.MCTS: lambda: mcts.mcts(limit),
        Suite.SECOND: lambda: second.second(limit, player),
        Suite.THREATS: lambda: threats.threats(folder(), limit),
        Suite.CONVERT: lambda: convert.converting(limit, _convert),
        Suite.CLASS: lambda: classroom.classroom(limit),
    }
    print_rows(suites[suite](), f"Running {suite}", as_json)


def _convert(path: Path) -> None:
    convert_files([str(path)], as_json=True)


def _in_either_interpreter(
    suite: Suite, limit: int | None, peers: bool, browser: bool
) -> Iterator[Row]:
    from qubic.tools.bench import speed

    with ExitStack() as stack:
        remote = None
        if browser:
            if find_spec("playwright") is None:
                raise QubicError("--browser needs Playwright. Run `python3 run.py test` once.")
            from qubic.tools.browser.engine_bench import browser_engine

            remote = stack.enter_context(browser_engine())
        if suite is Suite.SPEED:
            yield from speed.speed(limit, peers, remote.run_case if remote else None)
        else:
            yield from speed.long_games(limit, remote.long_game if remote else None)
