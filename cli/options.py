"""The options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer


class Form(StrEnum):
    """The forms that the reader can't tell by their look."""

    PONS = "pons"


Board = Annotated[
    str, typer.Option("--board", metavar="B", help="A name such as connect4, or a size: 9x9-k5.")
]
First = Annotated[str, typer.Option(metavar="x|o", help="Who made the first move.")]
AnyBoard = Annotated[
    str | None,
    typer.Option(
        "--board",
        metavar="B",
        help="A name such as connect4, or a size: 9x9-k5. By default, the one that the text fits.",
    ),
]
AnyFirst = Annotated[
    str | None,
    typer.Option(metavar="x|o", help="Who made the first move, if the text doesn't say."),
]
Format = Annotated[
    Form | None, typer.Option("--format", help="Read Pascal Pons's lines of moves and a score.")
]
Seconds = Annotated[float | None, typer.Option(metavar="S", help="The time for each position.")]
Nodes = Annotated[int | None, typer.Option(metavar="N", help="The most positions to visit.")]
Depth = Annotated[int | None, typer.Option(metavar="D", help="The most moves to look ahead.")]
Json = Annotated[bool, typer.Option("--json", help="Write each answer as one line of JSON.")]
Processes = Annotated[
    int | None,
    typer.Option("--jobs", min=1, max=256, metavar="N", help="Processes; by default, one a core."),
]
LoadSeconds = Annotated[
    float, typer.Option(metavar="S", help="The time for a .py file to load, imports and all.")
]
Memory = Annotated[int, typer.Option(metavar="MB", help="The most that a .py file may use.")]
Positions = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="POSITION",
        help='Moves in order, such as "b2 a1"; a link; or a file of games. '
        "- is the empty board. With none, standard input is read.",
        show_default=False,
    ),
]
