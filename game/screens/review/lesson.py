"""What the board shows of one move, and the same in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from qubic.engine.coach.mistake import Mistake
from qubic.engine.coach.review_verdicts import Standing, Verdict
from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import double_lines, threat_lines
from qubic.engine.solve.proof import Value
from qubic.game.text import common, lessons, moments, review
from qubic.game.text.lessons import Words
from qubic.game.view import Mark
from qubic.game.view.scene import numbered_ghosts

_LEAST_LEAD = 0.2
"""An estimate that leans less is called even."""


@dataclass(frozen=True)
class Lesson:
    position: Position
    words: Words
    spoken: str
    caption: str = ""
    marks: tuple[Mark, ...] = ()
    lines: tuple[Line, ...] = ()


def of_the_start(game: Position, standing: Standing) -> Lesson:
    sentence = review.opening(game, standing.value)
    return Lesson(game.rewind(0), Words(review.place(0), sentence), sentence)


def of_the_wait(game: Position) -> Lesson:
    return Lesson(game, Words(review.LOOKING, review.LOOKING_FOR), review.LOOKING_FOR)


def of_a_move(
    game: Position, standings: Sequence[Standing], verdict: Verdict, you: Side | None
) -> Lesson:
    after, side, aside = standings[verdict.number], verdict.side, ""
    if after.value is Value.UNKNOWN and after.estimate is not None:
        lean = after.estimate.lean
        leader = None if abs(lean) < _LEAST_LEAD else side.other if lean > 0 else side
        aside = review.estimate(leader)
    words = Words(review.place(verdict.number), review.verdict_words(game, verdict, you), aside)
    spoken = common.sentences(f"{words.headline}:", words.sentence, aside)
    return Lesson(game.rewind(verdict.number), words, spoken)


def of_a_mistake(game: Position, mistake: Mistake, before: Standing, you: Side | None) -> Lesson:
    """The board after it, with the better move ringed and the opponent's next."""
    side, better = mistake.side, mistake.better
    played = Mark(game.moves[mistake.ply - 1], None, "label", review.QUERY)
    reply = (Mark(cell, side.other, "ghost") for cell in mistake.punishment[:1] if cell != better)
    marks = (played, *reply, *_pointing_at(better, side))
    words = lessons.mistake_words(game, mistake, before.value is Value.LOSS, you)
    return _drawn(game, mistake.ply, words, marks, lessons.mistake_lines(game, mistake))


def of_a_step(game: Position, mistake: Mistake, step: int) -> Lesson:
    """The board after so many of the opponent's moves in the run that a mistake allowed."""
    run = mistake.punishment
    position, steps = game.rewind(mistake.ply), len(run) // 2 + 1
    for cell in run[: 2 * step - 1]:
        position = position.play(cell)
    marks: tuple[Mark, ...] = ()
    lines: tuple[Line, ...] = ()
    if step == steps - 1:
        lines = double_lines(position)
    elif step < steps:
        block = run[2 * step - 1]
        marks = (Mark(block, mistake.side, "ghost"),)
        lines = (threat_lines(position, block, mistake.side.other)[0],)
    words = moments.step_of_a_run(position, step, steps)
    return Lesson(position, words, words.whole, lessons.caption(game, mistake.ply), marks, lines)


def of_the_best_moment(game: Position, ply: int, you: Side | None) -> Lesson:
    position, rest = game.rewind(ply), game.moves[ply:]
    is_double = len(rest) == 2
    ring = Mark(position.moves[-1], position.to_move.other, "ring")
    marks = (ring, *numbered_ghosts(position.to_move, () if is_double else rest))
    lines = double_lines(position) if is_double else game.winning_lines[:1]
    return _drawn(game, ply, moments.best_moment(game, ply, you), marks, lines)


def of_a_resignation(game: Position, resigner: Side, last: Standing, you: Side | None) -> Lesson:
    words = moments.resignation(game, resigner, last.proof, you)
    marks = _pointing_at(last.line[0], resigner) if last.line and game.to_move is resigner else ()
    return Lesson(game, words, words.whole, marks=marks)


def of_a_clean_game(game: Position, outcome: str, you: Side | None) -> Lesson:
    words = moments.no_mistake(outcome, you)
    return Lesson(game, words, words.whole)


def _pointing_at(cell: int, side: Side) -> tuple[Mark, ...]:
    return Mark(cell, side, "ring"), Mark(cell, side, "ghost")


def _drawn(
    game: Position, ply: int, words: Words, marks: tuple[Mark, ...], lines: tuple[Line, ...]
) -> Lesson:
    spoken = lessons.spoken(game, ply, words, lines)
    return Lesson(game.rewind(ply), words, spoken, lessons.caption(game, ply), marks, lines)
