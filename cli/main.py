"""The `qubic` command: the groups of commands, and how their errors reach the user.

A group is a module with a `commands` app, added below. Its commands raise QubicError or
SiteError for bad input, and import anything heavy only when they run.
"""

import os
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

import typer
from typer.core import TyperGroup

from qubic.cli import (
    bench,
    books,
    convert,
    deploy,
    fit,
    match,
    puzzles,
    review,
    site,
    thinking,
    tournament,
)
from qubic.cli.lab import command as lab
from qubic.cli.lines import BAD_INPUT
from qubic.engine.errors import QubicError
from qubic.web.errors import SiteError


class _Commands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """Each with its whole first line, which would otherwise be cut to fit."""
        for command in self.commands.values():
            command.short_help = (command.help or "").partition("\n")[0]
        super().format_commands(ctx, formatter)


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    rich_markup_mode=None,  # Rich's help keeps a docstring's line breaks, and calls a flag <bool>.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(site.commands)
app.add_typer(deploy.commands)
app.add_typer(thinking.commands)
app.add_typer(review.commands)
app.add_typer(convert.commands)
app.add_typer(lab.commands, name="lab", cls=_Commands)
app.add_typer(match.commands)
app.add_typer(tournament.commands)
app.add_typer(bench.commands)
app.add_typer(books.commands)
app.add_typer(fit.commands)
app.add_typer(puzzles.commands)


@app.callback(invoke_without_command=True, epilog="Example: qubic build --out public")
def qubic(context: typer.Context) -> None:
    """4x4x4 tic-tac-toe, and every other N-in-a-row board. With no command, it runs `serve`."""
    if context.invoked_subcommand is None:
        site.serve()


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command line and exit. Bad input gets one line on standard error and status 2."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # It would go to standard output.
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words and words[0].startswith("-") and words[0] not in ("-h", "--help"):
        words.insert(0, "serve")
    try:
        status = app(words, prog_name="qubic", standalone_mode=False)
    except typer.TyperException as error:
        _fail(error.format_message())
    except (QubicError, SiteError) as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    sys.exit(status or 0)


def _fail(message: str) -> NoReturn:
    print("qubic:", " ".join(message.splitlines()), file=sys.stderr)
    sys.exit(BAD_INPUT)
