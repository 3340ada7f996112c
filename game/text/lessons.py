"""What the coach says of a mistake."""

from typing import NamedTuple

from qubic.engine.coach.mistake import Kind, Merit, Mistake
from qubic.engine.coach.oversights import quick_win
from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import double_lines, fullest_line, playable_threats, threat_lines
from qubic.game.text import common, naming

_BETTER = {
    Merit.WINS: "Playing {move} would have led to a win.",
    Merit.DRAWS: "Playing {move} would have held the draw.",
    Merit.STOPS: "Playing {move} would have stopped that.",
    Merit.LASTS: "No move saves the game, but {move} resists best.",
    Merit.ESTIMATED: "No move is proved to save the game, but {move} seems to resist best.",
}
_OPENING_PIECES = 4


class Words(NamedTuple):
    headline: str
    sentence: str
    aside: str = ""

    @property
    def whole(self) -> str:
        return common.sentences(f"{self.headline}.", self.sentence, self.aside)


class Voice(NamedTuple):
    """How to speak of the side that moved."""

    name: str
    own: str
    them: str

    @classmethod
    def of(cls, side: Side, you: Side | None) -> "Voice":
        if side is you:
            return cls("You", "your", side.other.name)
        return cls(side.name, f"{side.name}’s", side.other.name)


def mistake_words(game: Position, mistake: Mistake, was_lost: bool, you: Side | None) -> Words:
    """`was_lost` is whether the position before the move is a proved loss."""
    before, after = game.rewind(mistake.ply - 1), game.rewind(mistake.ply)
    board, voice = game.board, Voice.of(mistake.side, you)
    name, them, most = voice.name, voice.them, naming.number(board.k - 1)
    move, played = (naming.move(board, cell) for cell in (mistake.better, after.moves[-1]))
    better = _BETTER[mistake.merit].format(move=move)
    if mistake.punishment[:1] == (mistake.better,):
        better = better.replace(f"Playing {move}", f"Playing {move} first")
    aside = ""
    if was_lost and mistake.merit is Merit.STOPS:
        aside = f"Against best play it was already lost, but {them} might have slipped."
    if mistake.kind is Kind.QUIET:
        return _quiet_words(game, mistake, voice, better)
    kind = naming.line_kind(board, mistake_lines(game, mistake)[0])
    if mistake.kind is Kind.MISSED_WIN:
        sentence = f"{name} had {most} on this {kind}. {naming.capital(move)} would have won."
        return Words(f"{name} missed a win", sentence)
    if mistake.kind is Kind.MISSED_BLOCK:
        sentence = f"{them} had {most} on it. {naming.capital(move)} would have blocked it."
        if playable_threats(before.play(mistake.better), mistake.side.other):
            aside = f"But {them} had a second win on top of it, so the game was already lost."
        return Words(f"{name} missed this {kind}", sentence, aside)
    if mistake.merit is Merit.STOPS and mistake.is_gift:
        better = f"{naming.capital(move)} would have kept it out of reach."
    reply = naming.move(board, mistake.punishment[0])
    if mistake.is_gift:
        headline = f"{name} played under {them}’s winning cell"
        sentence = f"{them} had {most} on this {kind}, and {voice.own} {played} opened the gap."
    elif mistake.kind is Kind.ALLOWED_DOUBLE:
        headline = f"{name} allowed a double threat"
        threats = two_threats(after.play(mistake.punishment[0]))
        sentence = f"With {reply}, {them} could threaten {threats}."
    else:
        headline = f"{name} allowed a run of threats"
        moves = naming.number(len(mistake.punishment) // 2 + 1)
        run = f"threaten this {kind}, keep threatening and win in {moves}"
        sentence = f"With {reply}, {them} could {run}."
    return Words(headline, common.sentences(sentence, better), aside)


def _quiet_words(game: Position, mistake: Mistake, voice: Voice, better: str) -> Words:
    board, before, name = game.board, game.rewind(mistake.ply - 1), voice.name
    if _is_own_double(before, mistake):
        move = naming.capital(naming.move(board, mistake.better))
        sentence = f"{move} would have threatened {two_threats(before.play(mistake.better))}."
        return Words(f"{name} missed a double threat", sentence)
    aside = _purpose(before, mistake, voice)
    if mistake.merit is Merit.LASTS:
        return Words(f"{name} could have held out longer", better, aside)
    played = f"{voice.own} {naming.move(board, game.moves[mistake.ply - 1])}"
    if mistake.punishment:
        reply = naming.move(board, mistake.punishment[0])
        slip = f"After {played}, {voice.them} could force a win with {reply}."
    else:
        slips = {
            Merit.DRAWS: f"After {played}, {voice.them} could force a win.",
            Merit.WINS: f"{naming.capital(played)} let the win go.",
        }
        slip = slips.get(mistake.merit, "")
    if before.piece_count < _OPENING_PIECES:
        headline = "A stronger start"
    elif mistake.merit is Merit.WINS:
        headline = f"{name} had a winning position"
    else:
        headline = f"{name} allowed a forced win" if slip else "Another move to try"
    return Words(headline, common.sentences(slip, better), aside)


def _is_own_double(before: Position, mistake: Mistake) -> bool:
    return mistake.merit is Merit.WINS and quick_win(before)[:1] == (mistake.better,)


def _purpose(before: Position, mistake: Mistake, voice: Voice) -> str:
    """What a quiet better move does on its fullest line."""
    if (line := fullest_line(before, mistake.better)) is None:
        return ""
    owners = [side for cell in line if (side := before.owner(cell)) is not None]
    kind, count = naming.line_kind(before.board, line), naming.number(len(owners))
    if owners[0] is mistake.side:
        return f"It adds to {voice.own} {count} on this {kind}."
    return f"It blocks this {kind}, where {voice.them} has {count}."


def mistake_lines(game: Position, mistake: Mistake) -> tuple[Line, ...]:
    """The lines that its words speak of. Of a run of threats, that is the first."""
    before, after, side = game.rewind(mistake.ply - 1), game.rewind(mistake.ply), mistake.side
    if mistake.kind is Kind.MISSED_WIN:
        return (threat_lines(before, mistake.better, side)[0],)
    if mistake.kind is Kind.QUIET:
        if _is_own_double(before, mistake):
            return double_lines(before.play(mistake.better))
        return tuple(filter(None, [fullest_line(before, mistake.better)]))
    first, *rest = mistake.punishment
    if mistake.kind is Kind.ALLOWED_DOUBLE:
        return double_lines(after.play(first))
    threatened, cell = (after.play(first), rest[0]) if rest else (after, first)
    return (threat_lines(threatened, cell, side.other)[0],)


def two_threats(position: Position) -> str:
    """Those that the last move made."""
    board, (first, second) = position.board, double_lines(position)
    one, other = (naming.line_kind(board, line) for line in (first, second))
    if len(playable_threats(position, position.to_move.other)) == 1:
        return f"a {one}, with a second win on top of the block"
    if len(set(first) & set(second)) > 1:
        return f"this {one} in two places"
    return f"a {one} and {'another' if one == other else f'a {other}'} at once"


def missed_wins(plies: list[int], side: Side, you: Side | None) -> str:
    """Empty if there were none."""
    name = Voice.of(side, you).name
    if len(plies) > 3:
        return f"{name} missed {len(plies)} wins on the way."
    if plies[1:]:
        return f"{name} missed wins at moves {naming.listed(map(str, plies))}."
    return f"{name} missed a win at move {plies[0]}." if plies else ""


def caption(game: Position, ply: int) -> str:
    side = game.rewind(ply - 1).to_move
    return f"Move {ply}: {side.name} played {naming.move(game.board, game.moves[ply - 1])}"


def spoken(game: Position, ply: int, words: Words, lines: tuple[Line, ...]) -> str:
    """All of a lesson, for someone who does not see the board."""
    name = game.board.cell_name
    ends = " and ".join(f"from {name(line[0])} to {name(line[-1])}" for line in lines)
    where = ends and (f"The lines run {ends}." if lines[1:] else f"The line runs {ends}.")
    return common.sentences(f"{caption(game, ply)}.", words.whole, where)
