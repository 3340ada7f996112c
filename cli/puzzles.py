"""The command that makes the puzzles."""

from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer()


@commands.command(epilog="Example: qubic puzzles --extend --out engine/coach/puzzles.txt")
def puzzles(
    games: Annotated[
        int, typer.Option(min=1, max=10_000, metavar="N", help="The most games to play on a board.")
    ] = 800,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the games.")] = 1,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write to this file instead of printing.")
    ] = None,
    extend: Annotated[
        bool, typer.Option("--extend", help="Keep the game's puzzles, and add what they lack.")
    ] = False,
) -> None:
    """Find puzzles in the engine's own games, prove them and grade them."""
    from qubic.engine.coach.puzzles import collection, write_puzzles
    from qubic.tools.puzzles import generate

    kept = collection() if extend else ()
    text = write_puzzles(generate(games, seed, lambda line: typer.echo(line, err=True), kept))
    if out:
        out.expanduser().write_text(text, encoding="utf-8")
    else:
        typer.echo(text, nl=False)
