"""What the board shows of one move, and the same in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from qubic.engine.coach.mistake import Kind, Mistake
from qubic.engine.coach.review_verdicts import Standing, Verdict
from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import double_lines
from qubic.engine.solve.proof import Value
from qubic.game.text import common, lessons, review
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


def of_a_move(game: Position, standings: Sequence[Standing], verdict: Verdict) -> Lesson:
    after, side, aside = standings[verdict.number], verdict.side, ""
    if after.value is Value.UNKNOWN and after.estimate is not None:
        lean = after.estimate.lean
        aside = review.estimate(
            None if abs(lean) < _LEAST_LEAD else side.other if lean > 0 else side
        )
    words = Words(review.place(verdict.number), review.verdict_words(game, verdict), aside)
    spoken = common.sentences(f"{words.headline}:", words.sentence, aside)
    return Lesson(game.rewind(verdict.number), words, spoken)


def of_a_mistake(game: Position, mistake: Mistake, before: Standing, you: Side | None) -> Lesson:
    """The board after it, with the better move ringed and what the opponent could do."""
    side, better = mistake.side, mistake.better
    ghosts: list[Mark] = []
    if mistake.kind is Kind.ALLOWED_SEQUENCE and not mistake.is_gift:
        ghosts += numbered_ghosts(side.other, mistake.punishment)
    elif mistake.kind is not Kind.MISSED_BLOCK:
        ghosts += (Mark(cell, side.other, "ghost") for cell in mistake.punishment[:1])
    if all(ghost.cell != better for ghost in ghosts):
        ghosts.append(Mark(better, side, "ghost"))
    played = Mark(game.moves[mistake.ply - 1], None, "label", review.QUERY)
    words = lessons.mistake_words(game, mistake, before.value is Value.LOSS, you)
    marks = (played, Mark(better, side, "ring"), *ghosts)
    return _drawn(game, mistake.ply, words, marks, lessons.mistake_lines(game, mistake))


def of_the_best_moment(game: Position, ply: int, you: Side | None) -> Lesson:
    position, rest = game.rewind(ply), game.moves[ply:]
    is_double = len(rest) == 2
    ring = Mark(position.moves[-1], position.to_move.other, "ring")
    marks = (ring, *numbered_ghosts(position.to_move, () if is_double else rest))
    lines = double_lines(position) if is_double else game.winning_lines[:1]
    return _drawn(game, ply, lessons.moment_words(game, ply, you), marks, lines)


def _drawn(
    game: Position, ply: int, words: Words, marks: tuple[Mark, ...], lines: tuple[Line, ...]
) -> Lesson:
    spoken = lessons.spoken(game, ply, words, lines)
    return Lesson(game.rewind(ply), words, spoken, lessons.caption(game, ply), marks, lines)
