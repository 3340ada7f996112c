"""What a run found: as a sentence, as a table of two opinions, and as a score with its interval."""

from dataclasses import dataclass

from qubic.engine.agents.match import Tally
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.evaluation import Findings, Opinion
from qubic.game.box import Box
from qubic.game.paint.theme import mix
from qubic.game.screens.lab.evaluation.choices import Choices
from qubic.game.screens.lab.evaluation.runner import Runner
from qubic.game.text import evaluation, naming
from qubic.game.ui.layout import Column, Node, Tiles, Widget, evenly
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import GAP, ROOM, SMALL, TIGHT
from qubic.game.ui.widgets import Behind, Said, Text
from qubic.game.view import Mark


def verdict(runner: Runner, position: Position, choices: Choices) -> str:
    found = runner.found
    if runner.trouble:
        return runner.trouble
    if choices.mode == "match":
        if runner.running:
            return evaluation.playing(found.tally or Tally(), choices.games)
        if found.tally:
            return evaluation.match_result(found.tally, choices.games)
    if runner.running:
        return evaluation.RUNNING
    if runner.stopped:
        return evaluation.STOPPED
    if choices.mode == "match":
        return evaluation.match_plan(choices.games, choices.depth)
    if found.theirs and found.ours:
        return evaluation.chosen(position, found.theirs.search, found.ours.search)
    if choices.mode == "play":
        return evaluation.turn(position, choices.you)
    return evaluation.GAME_OVER if position.is_over else evaluation.INVITATION


def marks(found: Findings, position: Position) -> tuple[Mark, ...]:
    """On the cells that the two searches chose."""
    if not (found.theirs and found.ours):
        return ()
    theirs, ours = found.theirs.search.move, found.ours.search.move
    labels = {theirs: evaluation.YOURS_MARK, ours: evaluation.OURS_MARK}
    if theirs == ours:
        labels[ours] = evaluation.BOTH_MARK
    cells = ((cell, label) for cell, label in labels.items() if cell is not None)
    return tuple(Mark(cell, position.to_move, "label", label) for cell, label in cells)


def opinions(found: Findings, position: Position, depth: int, size: float) -> Node:
    def written(opinion: Opinion | None) -> list[str]:
        if opinion is None or opinion.search.move is None:
            return [evaluation.NOTHING] * 3
        values = map(evaluation.value, (opinion.guess, opinion.search.value))
        return [*values, naming.short_move(position.board, opinion.search.move)]

    def row(name: str, *cells: Text) -> Node:
        return Tiles([Text(name, size, "muted"), *cells], 3, TIGHT)

    yours = Text(evaluation.YOURS, size, "x", bold=True, align="right")
    ours = Text(evaluation.OURS, size, "o", bold=True, align="right")
    rows = [row(evaluation.for_side(position.to_move), yours, ours)]
    figures = evaluation.figures(depth), written(found.theirs), written(found.ours)
    for number, (name, *both) in enumerate(zip(*figures, strict=True)):
        said = Said(f"figure:{number}", evaluation.figure(name, *both))
        rows.append(Behind(said, row(name, *(Text(each, size, align="right") for each in both))))
    return Column(*rows, gap=0)


def score(tally: Tally, size: float) -> Node:
    ends = (
        Text(evaluation.OURS_BETTER, SMALL, "o"),
        Text(evaluation.EVEN, SMALL, "muted", align="centre"),
        Text(evaluation.YOURS_BETTER, SMALL, "x", align="right"),
    )
    counts = Text(evaluation.counts(tally), size, id="counts", bold=True, align="centre")
    return Column(counts, _Interval(tally), evenly(ends), gap=TIGHT)


@dataclass(frozen=True)
class _Interval(Widget):
    """The score as a dot, on the band in which the true one probably lies."""

    tally: Tally

    def height(self, ruler: Ruler, width: float) -> float:
        return ROOM

    def draw(self, pen: Pen, box: Box) -> None:
        theme, track = pen.theme, box.inset(GAP, TIGHT)
        pen.plate(track, theme.control, TIGHT)
        if self.tally.games:
            low, high = (track.width * share for share in self.tally.interval)
            band = Box(track.x + low, track.y, high - low, track.height)
            pen.plate(band, mix(theme.control, theme.x, 0.5), TIGHT)
        pen.plate(box.centred(2, box.height), theme.muted, 0)
        if self.tally.games:
            dot = Box(box.x + track.width * self.tally.score, box.y, ROOM, ROOM)
            pen.plate(dot, theme.x, GAP)
