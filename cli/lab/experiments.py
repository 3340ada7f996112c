"""`qubic lab experiment`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from qubic.cli.match import INTERRUPTED

if TYPE_CHECKING:
    from qubic.game.text.figure import Figure

commands = typer.Typer()


def _option(flag: str, metavar: str, text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=text)


@commands.command(epilog="Example: qubic lab experiment games --csv games.csv --png games.png")
def experiment(
    name: Annotated[str, typer.Argument(metavar="NAME", help="games, boards, depth or match.")],
    board: Annotated[str | None, _option("--board", "B", "A name or a size.")] = None,
    games: Annotated[str | None, _option("--games", "N", "How many games.")] = None,
    depth: Annotated[str | None, _option("--depth", "D", "Moves to look ahead.")] = None,
    evaluation: Annotated[
        str | None, _option("--eval", "E", "none, lines, centre or threats.")
    ] = None,
    seed: Annotated[str | None, _option("--seed", "N", "Chooses the random moves.")] = None,
    nodes: Annotated[str | None, _option("--nodes", "N", "The limit of each search.")] = None,
    a: Annotated[str | None, _option("--a", "PLAYER", "One side of the match.")] = None,
    b: Annotated[str | None, _option("--b", "PLAYER", "The other side.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write each row as JSON.")] = False,
    csv: Annotated[Path | None, _option("--csv", "FILE", "Save the table.")] = None,
    png: Annotated[Path | None, _option("--png", "FILE", "Save the chart.")] = None,
    linear: Annotated[bool, typer.Option("--linear", help="Give it a linear scale.")] = False,
) -> None:
    """Run one of the lab's experiments, with the same counts as in the browser.

    games: minimax and alpha-beta on every position of some random games. boards: their growth
    with the board. depth: their growth with depth. match: one player against another.
    Ctrl+C gives what has been counted so far.
    """
    from qubic.cli.tables import print_rows
    from qubic.engine.errors import QubicError
    from qubic.engine.lab.experiments.plan import OPTIONS, Plan
    from qubic.engine.lab.experiments.records import Record
    from qubic.engine.lab.experiments.results import with_conditions
    from qubic.engine.service.jobs.experiment import Records, RunExperiment
    from qubic.engine.service.server import Service
    from qubic.game.text import experiments, sheet
    from qubic.support.progress import progress_bar

    given = {"board": board, "games": games, "depth": depth, "eval": evaluation}
    given |= {"seed": seed, "nodes": nodes, "a": a, "b": b}
    keys = {key: value for key, value in given.items() if value is not None}
    plan = Plan.from_keys(name, keys)
    if unused := [key for key in keys if key not in OPTIONS[plan.name]]:
        flags = ", ".join(f"--{key}" for key in OPTIONS[plan.name])
        raise QubicError(f"The {plan.name} experiment has no --{unused[0]}. It takes {flags}.")
    for path in (csv, png):
        if path and (path.is_dir() or not path.parent.is_dir()):
            raise QubicError(f"Can't save {path}: name a file in a folder that exists.")
    if not plan.is_short:
        typer.echo(f"{experiments.cost(plan)} Ctrl+C stops it, and keeps what it has.", err=True)
    records: list[Record] = []

    def hear(news: Records) -> None:
        news.update(records)

    complete = True
    try:
        with progress_bar("Running the experiment"):
            hear(Service().run(RunExperiment(plan), hear))
    except KeyboardInterrupt:
        complete = False
        typer.echo("Stopped.", err=True)
    found = experiments.report(plan, records, complete)
    saved, rows = with_conditions(found.table, plan, complete), found.table.records()
    if as_json:
        for row in saved.records():
            typer.echo(json.dumps(row))
    else:
        texts = ({key: sheet.cell(plan, key, cell) for key, cell in row.items()} for row in rows)
        print_rows(texts, "Writing the table", as_json=False)
        typer.echo(found.sentence)
    try:
        if csv:
            csv.write_bytes(saved.csv().encode())
        if png:
            figure = experiments.linear(found.figure) if linear else found.figure
            png.write_bytes(_picture(figure, experiments.caption(plan, found, complete)))
    except OSError as error:
        raise QubicError(f"Can't save {error.filename}: {error.strerror}.") from error
    if not complete:
        raise typer.Exit(INTERRUPTED)


def _picture(figure: "Figure", caption: str) -> bytes:
    from qubic.game.art import cached_media
    from qubic.game.paint.assets import Assets
    from qubic.game.paint.png import png_bytes
    from qubic.game.screens.lab.chart import chart_picture

    return png_bytes(chart_picture(figure, caption, Assets(cached_media())))
