"""The commands that put positions to the engine."""

from dataclasses import asdict
from typing import Annotated

import typer

from qubic.cli import options
from qubic.cli.lines import Answer
from qubic.engine.budget import Limits
from qubic.engine.notation.moves import move_name
from qubic.engine.notation.players import COMPUTER_FORMS
from qubic.engine.rules.position import Position
from qubic.public import solution_of

commands = typer.Typer()


@commands.command(epilog="Example: qubic move --board connect4 --player hard 4453")
def move(
    positions: options.Positions = None,
    board: options.AnyBoard = None,
    player: Annotated[
        str,
        typer.Option(metavar="P", help=f"One of {', '.join(COMPUTER_FORMS)}."),
    ] = "master",
    seconds: options.Seconds = None,
    nodes: options.Nodes = None,
    depth: options.Depth = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same choices.")] = None,
    first: options.AnyFirst = None,
    form: options.Format = None,
    as_json: options.Json = False,
) -> None:
    """Choose a move in each position."""
    from qubic.cli.asking import Asker
    from qubic.cli.games import answer_each
    from qubic.engine.agents.roster import make_agent
    from qubic.engine.service.jobs.move import ChooseMove

    make_agent(player)
    asker, limits = Asker(), Limits(seconds, nodes, depth)

    def answer(position: Position) -> Answer:
        found = asker.ask(ChooseMove(position, player, limits, seed), lambda effort: effort)
        name = move_name(position.board, found.move)
        return {"move": name, **asdict(found.effort), "proved_win": found.proved_win}

    answer_each(positions, board, first, form, answer, lambda found: found["move"], as_json)


@commands.command(epilog="Example: qubic solve --board 3x3x3 -")
def solve(
    positions: options.Positions = None,
    board: options.AnyBoard = None,
    seconds: options.Seconds = None,
    nodes: options.Nodes = None,
    depth: options.Depth = None,
    book: Annotated[
        bool, typer.Option("--book/--no-book", help="Use the books and table, or search alone.")
    ] = True,
    first: options.AnyFirst = None,
    form: options.Format = None,
    as_json: options.Json = False,
) -> None:
    """Prove each position's value for the side to move, in 10 s unless told otherwise."""
    from qubic.cli.asking import Asker
    from qubic.cli.games import answer_each
    from qubic.engine.service.jobs.solve import Solve

    asker, limits = Asker(), Limits(seconds, nodes, depth)

    def answer(position: Position) -> Answer:
        found = asker.ask(Solve(position, limits, book), lambda effort: effort)
        return asdict(solution_of(position, found))

    answer_each(positions, board, first, form, answer, _verdict, as_json)


def _verdict(found: Answer) -> str:
    text: str = found["value"]
    if (plies := found["plies"]) is not None:
        text += f" in {'' if found['shortest'] else 'at most '}{plies}"
        text += " ply" if plies == 1 else " plies"
    return f"{text}: {' '.join(found['line'])}" if found["line"] else text
