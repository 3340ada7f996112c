"""`qubic review`."""

from typing import TYPE_CHECKING, Annotated

import typer

from qubic.cli import options
from qubic.cli.lines import Answer
from qubic.engine.budget import Limits

if TYPE_CHECKING:
    from qubic.engine.rules.position import Position
    from qubic.engine.service.jobs.review import Reviewed

commands = typer.Typer()


@commands.command(epilog='Example: qubic review --board tictactoe "b2 b1 a1 c3 a3 a2 c1"')
def review(
    positions: options.Positions = None,
    board: options.AnyBoard = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="The time for each move; 1 by default.")
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(metavar="N", help="The positions to visit for each move.")
    ] = None,
    first: options.AnyFirst = None,
    form: options.Format = None,
    as_json: options.Json = False,
) -> None:
    """Judge each move of each game, and give the loser a lesson."""
    from qubic.cli.asking import Asker
    from qubic.cli.games import answer_each
    from qubic.engine.service.jobs.review import Review

    asker, limits = Asker(), Limits(seconds, nodes)

    def answer(game: "Position") -> Answer:
        return _report(game, asker.ask(Review(game, limits), lambda news: news.effort), as_json)

    answer_each(positions, board, first, form, answer, lambda found: found["text"], as_json)


def _report(game: "Position", found: "Reviewed", as_json: bool) -> Answer:
    from qubic.engine.coach.mistake import most_teachable
    from qubic.engine.coach.review_verdicts import loser_of, summary, verdicts
    from qubic.engine.notation.moves import move_name
    from qubic.engine.solve.proof import Value
    from qubic.game.text import lessons
    from qubic.game.text.review import summary_words, verdict_row

    def name(cell: int | None) -> str | None:
        return None if cell is None else move_name(game.board, cell)

    judged, loser = verdicts(game, found.standings), loser_of(game, found.standings)
    story, lesson, told = summary_words(summary(game, found.standings)), None, []
    if loser is not None and (mistake := most_teachable(found.mistakes, loser)):
        was_lost = found.standings[mistake.ply - 1].value is Value.LOSS
        words = lessons.mistake_words(game, mistake, was_lost, None)
        lines = lessons.mistake_lines(game, mistake)
        told = [lessons.spoken(game, mistake.ply, words, lines)]
        lesson = {"ply": mistake.ply, "kind": mistake.kind, "better": name(mistake.better)}
        lesson["text"] = told[0]
    if not as_json:
        return {"text": "\n".join([*(verdict_row(game, v) for v in judged), story, *told])}
    return {
        "moves": [
            {"move": name(cell), "before": v.before, "after": v.after, "better": name(v.better)}
            for cell, v in zip(game.moves, judged, strict=True)
        ],
        "summary": story,
        "lesson": lesson,
        "nodes": found.effort.nodes,
        "seconds": found.effort.seconds,
    }
