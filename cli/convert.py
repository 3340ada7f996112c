"""`qubic convert`."""

import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from qubic.cli import options
from qubic.cli.lines import Answer, Output
from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem

if TYPE_CHECKING:
    from qubic.cli.games import Found
    from qubic.engine.notation.record import GameRecord

commands = typer.Typer()


class Target(StrEnum):
    PGN = "pgn"
    LINK = "link"
    SGF = "sgf"
    PSQ = "psq"
    DIAGRAM = "diagram"


@commands.command(epilog="Example: qubic convert game.psq --to sgf")
def convert(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE",
            help="Games in any form that the site imports. With none, or -, standard input.",
            show_default=False,
        ),
    ] = None,
    board: options.AnyBoard = None,
    to: Annotated[Target, typer.Option(help="The form to write.")] = Target.PGN,
    first: options.AnyFirst = None,
    form: options.Format = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Write each game as one line of JSON instead.")
    ] = False,
) -> None:
    """Write games in another form, each as soon as it is read."""
    from qubic.cli.games import Games
    from qubic.engine.notation.writer import write

    output = Output(as_json)
    games = Games(output, board, first, form).in_files(files or ["-"])
    if as_json:
        for game, _ in games:
            output.answer(_fields(game))
    else:
        for text in write(_writable(games, to, output), to):
            # As bytes, so that a name survives whatever the system's code page is.
            sys.stdout.buffer.write(f"{'#' * (to is Target.LINK)}{text}".encode())
            sys.stdout.buffer.flush()
    output.finish()


def _writable(games: Iterable["Found"], to: Target, output: Output) -> Iterator["GameRecord"]:
    from qubic.engine.notation.writer import forms_for

    for game, place in games:
        if to in (forms := forms_for(game)):
            yield game
        else:
            cause = QubicError(Problem.CANNOT_WRITE, board=game.board, form=to, choices=forms)
            output.refuse(place, cause)


def _fields(game: "GameRecord") -> Answer:
    """`first` is as in a link: who began, had a setup's pieces been played in turns."""
    pieces = game.setup.count(":") + game.setup.count(",")
    return {
        "board": game.board,
        "first": "xo"[("XO".index(game.first) + pieces) % 2],
        "setup": game.setup or None,
        "moves": game.moves.split(),
        "x": game.xname or game.x,
        "o": game.oname or game.o,
        "result": game.result,
    }
