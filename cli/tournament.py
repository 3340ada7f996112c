"""`qubic tournament`."""

import io
import json
import re
import sys
from contextlib import nullcontext, suppress
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qubic.cli import options
from qubic.cli.match import INTERRUPTED
from qubic.cli.tables import print_rows
from qubic.engine.errors import QubicError, quote
from qubic.support.site_address import EXPECTED_URL, URL, folder_url
from qubic.tools.arena.faults import printable
from qubic.tools.tournament.output import words
from qubic.tools.tournament.records import PAGE, REPORTS, Played, Results, Settings

if TYPE_CHECKING:
    from qubic.tools.tournament.output.journal import Journal
    from qubic.tools.tournament.play import Tournament

commands = typer.Typer()

_PREVIEW = "http://127.0.0.1:8000/"
_MOST_NAMED = 10


@commands.command(epilog="Example: qubic tournament class/ medium --board connect4 --out results")
def tournament(
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="FOLDER|PLAYER",
            help="A folder with a .py file that has choose(game), or a folder, for each student; "
            "or any player that match takes.",
        ),
    ],
    board: options.Board = "qubic",
    games: Annotated[int, typer.Option(metavar="N", help="For each pair.")] = Settings.games,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="Time for a move.")
    ] = Settings.seconds,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to keep the results, and resume from.")
    ] = None,
    url: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Your site, in which the games open.")
    ] = _PREVIEW,
    seed: Annotated[
        int, typer.Option(metavar="N", help="Chooses openings and moves.")
    ] = Settings.seed,
    opening: Annotated[
        int, typer.Option(metavar="N", help="Random moves that begin each pair of games.")
    ] = Settings.opening,
    grace: Annotated[
        float, typer.Option(metavar="S", help="A function that overruns by more forfeits.")
    ] = Settings.grace,
    load_seconds: options.LoadSeconds = Settings.load_seconds,
    memory: options.Memory = Settings.megabytes,
    processes: options.Processes = None,
    as_json: options.Json = False,
) -> None:
    """Play a round robin among students' files and our players.

    Each runs in a process of its own. One that fails, hangs or plays illegally forfeits that game.
    This is not a sandbox: a file can do whatever you can. With --out it writes standings, a cross
    table, the games, a page and a report for each student, and the same command resumes it.
    """
    from qubic.tools.tournament.field import gather
    from qubic.tools.tournament.output.folder import opened
    from qubic.tools.tournament.play import Tournament

    if not re.fullmatch(URL, url.strip(), re.ASCII):
        raise QubicError(f"--url takes {EXPECTED_URL}; {quote(url)} is not that.")
    settings = Settings(board, games, seconds, seed, opening, grace, load_seconds, memory)
    field, out = gather(players), out.expanduser() if out else None
    if field.left_out and len(field.entrants) < 2:  # That is why it is about to be refused.
        _say("\n".join(map(str, field.left_out)))
    contest = Tournament(field.entrants, settings, field.left_out)
    with opened(out, contest) if out else nullcontext() as folder:
        if field.helpers:
            _say(f"Helpers, not players: {_listed(field.helpers)}.")
        if not folder:
            _say("Without --out, no results or reports are kept.")
        with suppress(KeyboardInterrupt):
            _play(contest, processes, folder.journal if folder else None)
        results = contest.results()
        if folder:
            folder.write(results, folder_url(url.strip()))
    _print(results, as_json)
    for each in results.left_out:
        _say(str(each))
    if out:
        _say(f"Open {out / PAGE}. The students' reports are in {out / REPORTS}.")
    if not results.finished:
        _say(words.stopped(results) + " The same command resumes it." * bool(out))
        raise typer.Exit(INTERRUPTED)


def _play(contest: "Tournament", processes: int | None, journal: "Journal | None") -> None:
    from qubic.support.progress import progress_bar

    total, kept = contest.scheduled, contest.resume(journal.games if journal else ())
    if journal and journal.changed:
        _say(f"Changed, so their games are played again: {_listed(sorted(journal.changed))}.")
    if not (left := total - kept):
        _say(f"Nothing is left to play: {words.counted(total, 'game')} kept from before.")
        return
    if kept:
        _say(f"Resuming, with {kept:,} of {words.counted(total, 'game')} played.")
    numbers, has_bar = count(1), sys.stderr.isatty()

    def on_game(game: Played) -> None:
        if journal:
            journal.add_game(game)
        bar.update(1)
        number = next(numbers)
        if not has_bar and 10 * number // left > 10 * (number - 1) // left:
            _say(f"{number:,} of {left:,}")

    games = words.counted(left, "more game" if kept else "game")
    with progress_bar(f"Playing {games} among {len(contest.players)} players", left) as bar:
        contest.play(processes, on_game)


def _print(results: Results, as_json: bool) -> None:
    from qubic.tools.tournament.output.report import distinct_faults

    for name, played in results.games_by_player().items():
        for fault, _, times in distinct_faults(name, played):
            _say(f"{name} forfeited {words.counted(times, 'game')}. {fault}")
    standings = [asdict(standing) for standing in results.standings]
    if as_json:
        progress = {"played": len(results.games), "finished": results.finished}
        players = {"standings": standings, "left_out": list(map(asdict, results.left_out))}
        typer.echo(json.dumps(asdict(results.settings) | progress | players))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows gives a pipe a small code page.
        sys.stdout.reconfigure(errors="replace")
    for row in standings:
        row |= {"points": words.figure(row["points"]), "rating": str(row["rating"])}
        row["95% interval"] = f"{row.pop('low')} to {row.pop('high')}"
    print_rows(standings, "", as_json=False, labels=2)


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(map(printable, names[:_MOST_NAMED])) + f" and {more} more" * (more > 0)


def _say(text: str) -> None:
    typer.echo(text, err=True)
