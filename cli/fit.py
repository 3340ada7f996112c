"""The command that fits an evaluation's weights."""

from pathlib import Path
from typing import Annotated

import typer

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board

commands = typer.Typer()


@commands.command(epilog="Example: qubic fit --board score4 --out engine/play/pegs/weights.txt")
def fit(
    board: Annotated[
        str | None,
        typer.Option(
            metavar="B", help="A board with an evaluation of its own. By default, the general one."
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=100_000_000,
            metavar="N",
            help="Games of self-play; by default, as many as gave the engine's weights.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the games.")] = 1,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the weights to this file.")
    ] = None,
) -> None:
    """Fit an evaluation's weights from self-play, and print the file that the engine reads."""
    from qubic.tools.fit import FITS, GENERAL

    chosen = GENERAL if board is None else FITS.get(name := parse_board(board).name)
    if chosen is None:
        raise QubicError(
            f"{name} uses the general evaluation: leave out --board, or name {' or '.join(FITS)}."
        )
    text = chosen.fitted_text(games or chosen.GAMES, seed, lambda line: typer.echo(line, err=True))
    typer.echo(text, nl=False)
    if out:
        out.expanduser().write_text(text, encoding="utf-8")
