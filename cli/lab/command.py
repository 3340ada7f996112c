"""`qubic lab`: compare searches. Its other commands are added from their own modules."""

from pathlib import Path
from typing import Annotated

import typer

from qubic.cli import options
from qubic.cli.lab import experiments, tree
from qubic.cli.match import INTERRUPTED
from qubic.engine.errors import QubicError

commands = typer.Typer()
commands.add_typer(experiments.commands)
commands.add_typer(tree.commands)


@commands.callback(
    invoke_without_command=True,
    epilog="Example: qubic lab --board 3x3 --algorithms minimax,alphabeta --score plain",
)
def lab(
    context: typer.Context,
    board: options.Board = "qubic",
    algorithms: Annotated[
        str, typer.Option(metavar="A,B", help="minimax, alphabeta or file.py:function.")
    ] = "minimax,alphabeta",
    depth: Annotated[
        str, typer.Option(metavar="D", help="The moves to look ahead, or end.")
    ] = "end",
    score: Annotated[
        str, typer.Option(metavar="plain|depth", help="With depth, a quicker win is worth more.")
    ] = "depth",
    moves: Annotated[str, typer.Option(metavar="M", help='The position, such as "b2 a1".')] = "-",
    first: options.First = "x",
    evaluation: Annotated[
        str,
        typer.Option(
            "--eval", metavar="E", help="none, lines, centre, threats or file.py:function."
        ),
    ] = "none",
    use: Annotated[
        str,
        typer.Option(metavar="T,U", help="Any of ordering, table, symmetry, deepening; or all."),
    ] = "none",
    nodes: options.Nodes = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="The most time for each search.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save the table as CSV.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Compare searches on one position: their moves, values, nodes and cut-offs.

    A node is a position visited, the root included. Ctrl+C keeps the counts so far.
    """
    if command := context.invoked_subcommand:
        sources = map(context.get_parameter_source, context.params)
        if any(source and source.name == "COMMANDLINE" for source in sources):
            raise QubicError(f"Put the options after the command: qubic lab {command} ...")
        return
    from qubic.cli.lab.compare import compare, print_json, print_table
    from qubic.engine.budget import Limits
    from qubic.engine.notation.moves import parse_board, parse_position, parse_side
    from qubic.tools.classroom.comparison import Comparison

    position = parse_position(parse_board(board), moves, parse_side(first))
    keys = {"depth": depth, "score": score, "use": use}
    comparison = Comparison(position, [algorithms], evaluation, keys, Limits(seconds, nodes))
    if csv:
        csv.open("a").close()  # A bad path should fail before a long search, not after it.
    try:
        compare(comparison, print_json if as_json else lambda row: None)
    finally:
        if comparison.rows and not as_json:
            print_table(comparison.rows)
        if comparison.rows and csv:
            csv.write_text(comparison.table().csv(), encoding="utf-8", newline="")
    for verdict in comparison.verdicts:
        typer.echo(verdict, err=as_json)
    if comparison.interrupted:
        raise typer.Exit(INTERRUPTED)


@commands.command(epilog="Example: qubic lab starter > mine.py")
def starter() -> None:
    """Print a file with a search and an evaluation, to change and to try in the lab."""
    from importlib.resources import files

    from qubic.game.text.starter import EVALUATE

    search = (files("qubic.tools.classroom") / "starter.py").read_text("utf-8")
    typer.echo(f"{search}\n\n{EVALUATE}", nl=False)
