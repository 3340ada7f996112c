"""`qubic match`, `qubic ladder` and `qubic pbrain`."""

import json
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from qubic.cli import options
from qubic.cli.lines import input_lines
from qubic.cli.tables import print_rows
from qubic.engine.budget import MOST_SECONDS, Limits
from qubic.engine.notation.players import LADDER
from qubic.tools.arena.terms import LOAD_SECONDS, MEGABYTES

commands = typer.Typer()

INTERRUPTED = 130
_RANDOM_MOVES = 2
_FITTED_BOARDS = ("qubic", "connect4", "gomoku")


@commands.command(epilog="Example: qubic match hard mine.py:choose --board connect4 --games 40")
def match(
    a: Annotated[
        str, typer.Argument(metavar="A", help="A player, a peer, a program or file.py:function.")
    ],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    board: options.Board = "qubic",
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N")] = 20,
    seconds: Annotated[float | None, typer.Option(metavar="S", help="Time for a move.")] = None,
    nodes: options.Nodes = None,
    depth: options.Depth = None,
    opening: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=20,
            metavar="N",
            help=f"Random moves that begin each pair: {_RANDOM_MOVES}, or none after --openings.",
        ),
    ] = None,
    openings: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The moves of an opening on each line.")
    ] = None,
    grace: Annotated[
        float,
        typer.Option(metavar="S", help="A function or program that overruns by more forfeits."),
    ] = 10,
    load_seconds: options.LoadSeconds = LOAD_SECONDS,
    memory: options.Memory = MEGABYTES,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses openings and moves.")] = 1,
    show_games: Annotated[bool, typer.Option("--show-games", help="List every game.")] = False,
    processes: options.Processes = None,
    as_json: options.Json = False,
) -> None:
    """Play A against B, with each opening played from both sides, and give A's score.

    Players are easy, medium, hard, master, level:1 to level:10, random, montecarlo, minimax and
    alphabeta; the last two take a depth, as in alphabeta:3. The peers are openspiel, easyai and
    bitbully. Your own function gets a qubic.Game, and returns a move. pipe:COMMAND is a program
    that reads a position a line and writes a move a line, and pbrain:COMMAND is a Gomocup engine.
    One that fails, hangs or plays illegally forfeits that game. Ctrl+C gives the score so far.
    """
    from qubic.engine.agents.match import fixtures
    from qubic.engine.notation.moves import parse_board
    from qubic.support.progress import progress_bar
    from qubic.tools.arena.matches import Match
    from qubic.tools.arena.openings import read_openings
    from qubic.tools.arena.scorecard import Scorecard

    if not 0 <= grace <= MOST_SECONDS:
        raise typer.BadParameter(f"It must be from 0 to {MOST_SECONDS:,}.", param_hint="--grace")
    limits = Limits(seconds, nodes, depth)
    contest = Match(parse_board(board), a, b, limits, grace, load_seconds, memory)
    starts = read_openings(openings, contest.board) if openings else []
    if opening is None:
        opening = 0 if starts else _RANDOM_MOVES
    schedule = fixtures(contest.board, games, opening, seed, starts)
    results = contest.games(schedule, processes, echo=partial(typer.echo, err=True))
    card = Scorecard(contest.board, a, b)
    try:
        with (
            closing(results),
            progress_bar(f"Playing {games} game{'s' * (games != 1)}", games) as bar,
        ):
            for fixture, ending in results:
                game = card.add(fixture, ending)
                bar.update(1)
                if ending.forfeit:
                    loser = game["xo"[ending.position.to_move]]
                    typer.echo(f"Game {game['game']}: {loser} forfeits. {ending.forfeit}", err=True)
                if show_games:
                    typer.echo(json.dumps(game) if as_json else "\t".join(map(str, game.values())))
    except KeyboardInterrupt:
        typer.echo(f"Stopped after {card.tally.games} of {games} games.", err=True)
    tally = card.tally
    low, high = tally.interval
    if as_json:
        typer.echo(json.dumps(card.summary()))
    elif tally.games:
        typer.echo(
            f"{a} against {b} on {contest.board.name}: {tally.wins} won, {tally.draws} drawn, "
            f"{tally.losses} lost. Score {tally.score:.1%} (95% interval {low:.1%} to {high:.1%})."
            + "".join(
                f" {name} forfeited {count}."
                for name, count in zip((a, b), card.forfeits.values(), strict=True)
                if count
            )
        )
    if tally.games < games:
        raise typer.Exit(INTERRUPTED)


@commands.command(epilog="Example: qubic ladder --board connect4 --rung 2 --rung 3 --games 400")
def ladder(
    board: Annotated[
        list[str] | None,
        typer.Option(metavar="B", help=f"May be repeated; by default {', '.join(_FITTED_BOARDS)}."),
    ] = None,
    rung: Annotated[
        list[int] | None,
        typer.Option(min=2, max=len(LADDER), metavar="N", help="May be repeated; by default all."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="A pair.")] = 80,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses openings and moves.")] = 1,
    processes: options.Processes = None,
    as_json: options.Json = False,
) -> None:
    """Play each level against the one below, and give its score with a 95% interval.

    Levels 2 to 9 should score from 0.6 to 0.8. The top rungs take minutes, and the rest seconds.
    """
    from qubic.engine.notation.moves import parse_board
    from qubic.tools.arena.ladder import ladder_rows

    boards = [parse_board(name) for name in board or _FITTED_BOARDS]
    rows = ladder_rows(boards, rung or range(2, len(LADDER) + 1), games, seed, processes)
    print_rows(rows, "Climbing the ladder", as_json)


@commands.command(epilog='Example: qubic match hard "pbrain:qubic pbrain" --board gomoku')
def pbrain() -> None:
    """Be a Gomocup engine: master, for freestyle rules, on standard input and output."""
    from qubic.tools.arena.gomocup.brain import Brain

    for answer in Brain().answers(input_lines()):
        typer.echo(answer)
