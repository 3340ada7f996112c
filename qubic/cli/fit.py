"""The command that fits the evaluation's weights."""

from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer()


@commands.command(epilog="Example: qubic fit --out qubic/engine/play/fitted.py")
def fit(
    positions: Annotated[
        int,
        typer.Option(min=1, max=200_000, metavar="N", help="Positions for each board and round."),
    ] = 12_000,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the games.")] = 1,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the weights to this file.")
    ] = None,
) -> None:
    """Fit the evaluation's weights from self-play, and print them as a Python module."""
    from qubic.engine.tools import fit as fitting

    source = fitting.as_source(
        fitting.fit(positions, seed, lambda line: typer.echo(line, err=True))
    )
    typer.echo(source, nl=False)
    if out:
        out.expanduser().write_text(source, encoding="utf-8")
