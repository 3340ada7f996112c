"""What the coach says of a mistake, of a winning moment, and of a second try."""

from typing import NamedTuple

from qubic.engine.coach.mistake import Kind, Merit, Mistake
from qubic.engine.coach.oversights import quick_win
from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import double_lines, playable_threats, threat_lines
from qubic.engine.solve.proof import Value
from qubic.game.text import common, naming

_BETTER = {
    Merit.WINS: "{move} would have led to a win.",
    Merit.DRAWS: "{move} would have held the draw.",
    Merit.STOPS: "{move} would have stopped that.",
    Merit.LASTS: "No move saves the game, but {lower} resists best.",
    Merit.ESTIMATED: "Nothing is proved to save it; {lower} resists best, by an estimate.",
}
_AIMS = {
    Kind.MISSED_WIN: "Aim: finish your line.",
    Kind.MISSED_BLOCK: "Aim: block {them}’s line, and play on.",
    Kind.ALLOWED_DOUBLE: "Aim: stop {them}’s double threat before it comes.",
    Kind.ALLOWED_SEQUENCE: "Aim: stop {them}’s run of threats before it starts.",
}
_VALUE_AIMS = {
    Value.WIN: "Aim: win. Best play does, from here.",
    Value.DRAW: "Aim: hold the draw.",
    Value.UNKNOWN: "Aim: watch {them}’s lines, and build your own.",
    Value.LOSS: "{them} wins this with best play. Aim: hold out until {them} slips.",
}


class Words(NamedTuple):
    headline: str
    sentence: str
    aside: str = ""

    @property
    def whole(self) -> str:
        return common.sentences(f"{self.headline}.", self.sentence, self.aside)


class _Voice(NamedTuple):
    """How to speak of the side that moved."""

    name: str
    own: str
    them: str

    @classmethod
    def of(cls, side: Side, you: Side | None) -> "_Voice":
        if side is you:
            return cls("You", "your", side.other.name)
        return cls(side.name, f"{side.name}’s", side.other.name)


def mistake_words(game: Position, mistake: Mistake, was_lost: bool, you: Side | None) -> Words:
    """`was_lost` is whether the position before the move is a proved loss."""
    before, after = game.rewind(mistake.ply - 1), game.rewind(mistake.ply)
    board, voice = game.board, _Voice.of(mistake.side, you)
    name, them, most = voice.name, voice.them, naming.number(board.k - 1)
    move, played = (naming.move(board, cell) for cell in (mistake.better, after.moves[-1]))
    better = _BETTER[mistake.merit].format(move=naming.capital(move), lower=move)
    lines = mistake_lines(game, mistake)
    aside = ""
    if was_lost and mistake.merit is Merit.STOPS:
        aside = f"Against best play it was already lost, but {them} might have slipped."
    if mistake.kind is Kind.QUIET:
        if lines and lines == game.winning_lines[:1]:
            aside = f"In the end {them} won on this {naming.line_kind(board, lines[0])}."
        return _quiet_words(before, after, mistake, voice, better)._replace(aside=aside)
    kind = naming.line_kind(board, lines[0])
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
    elif mistake.merit is Merit.STOPS and mistake.better == mistake.punishment[0]:
        better = f"Playing {move} first would have stopped that."
    reply = naming.move(board, mistake.punishment[0])
    if mistake.is_gift:
        headline = f"{name} played under {them}’s winning cell"
        sentence = f"{them} had {most} on this {kind}, and {voice.own} {played} opened the gap."
    elif mistake.kind is Kind.ALLOWED_DOUBLE:
        headline = f"{name} allowed a double threat"
        threats = _two_threats(after.play(mistake.punishment[0]))
        sentence = f"With {reply}, {them} could threaten {threats}."
    else:
        headline = f"{name} allowed a run of threats"
        sentence = f"From {reply}, {them} could make threat after threat and win on this {kind}."
    return Words(headline, common.sentences(sentence, better), aside)


def _quiet_words(
    before: Position, after: Position, mistake: Mistake, voice: _Voice, better: str
) -> Words:
    board = before.board
    played = f"{voice.own} {naming.move(board, after.moves[-1])}"
    slip = ""
    if mistake.punishment:
        reply = naming.move(board, mistake.punishment[0])
        slip = f"After {played}, {voice.them} could force a win with {reply}."
    if mistake.merit is Merit.LASTS:
        return Words(f"{voice.name} could have held out longer", better)
    if mistake.merit is Merit.ESTIMATED:
        return Words("Another move to try", common.sentences(slip, better))
    if mistake.merit is Merit.DRAWS:
        slip = slip or f"After {played}, {voice.them} could force a win."
        return Words("The game turned here", common.sentences(slip, better))
    if quick_win(before)[:1] == (mistake.better,):
        move = naming.capital(naming.move(board, mistake.better))
        sentence = f"{move} would have threatened {_two_threats(before.play(mistake.better))}."
        return Words(f"{voice.name} missed a double threat", sentence)
    slip = slip or f"{naming.capital(played)} let it go."
    return Words(f"{voice.name} had a winning position", common.sentences(slip, better))


def mistake_lines(game: Position, mistake: Mistake) -> tuple[Line, ...]:
    """The lines that its sentence speaks of. For a quiet move, the one that ended the game."""
    before, end, side = game.rewind(mistake.ply - 1), game.rewind(mistake.ply), mistake.side
    if mistake.kind is Kind.MISSED_WIN:
        return (threat_lines(before, mistake.better, side)[0],)
    if mistake.kind is Kind.QUIET:
        if mistake.merit is Merit.WINS and quick_win(before)[:1] == (mistake.better,):
            return double_lines(before.play(mistake.better))
        return game.winning_lines[:1] if game.winner is side.other else ()
    if mistake.kind is Kind.ALLOWED_DOUBLE:
        return double_lines(end.play(mistake.punishment[0]))
    for cell in mistake.punishment[:-1]:
        end = end.play(cell)
    return (threat_lines(end, mistake.punishment[-1], side.other)[0],)


def _two_threats(position: Position) -> str:
    """Those that the last move made."""
    board, (first, second) = position.board, double_lines(position)
    one, other = (naming.line_kind(board, line) for line in (first, second))
    if len(playable_threats(position, position.to_move.other)) == 1:
        return f"a {one}, with a second win on top of the block"
    if len(set(first) & set(second)) > 1:
        return f"this {one} in two places"
    return f"a {one} and {'another' if one == other else f'a {other}'} at once"


def moment_words(game: Position, ply: int, you: Side | None) -> Words:
    """The winner's `best_moment`."""
    board, position = game.board, game.rewind(ply)
    voice, move = _Voice.of(position.to_move.other, you), naming.move(board, position.moves[-1])
    name, them = voice.name, voice.them
    kind, left = naming.line_kind(board, game.winning_lines[0]), len(game.moves) - ply
    if not left:
        return Words(f"{name} saw this {kind}", f"{them} left it open, and {move} finished it.")
    if left == 2:
        sentence = f"{naming.capital(move)} threatened {_two_threats(position)}."
        return Words(f"{name} made a double threat", sentence)
    threats = naming.number(left // 2)
    sentence = f"From {move}, {threats} threats in a row kept {them} blocking, up to this {kind}."
    return Words(f"{name} found a run of threats", sentence)


def missed_wins(plies: list[int], side: Side, you: Side | None) -> str:
    """Empty if there were none."""
    name = _Voice.of(side, you).name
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


def aim(start: Position, value: Value, mistake: Mistake | None, too_late: int | None) -> str:
    """`too_late` is the move that was asked for, if the try starts before it."""
    them = start.to_move.other.name
    if mistake and mistake.is_gift and value is not Value.LOSS:
        words = f"Aim: don’t play under {them}’s winning cell."
    elif mistake and mistake.merit is not Merit.LASTS and value is not Value.LOSS:
        words = _AIMS.get(mistake.kind, _VALUE_AIMS[value]).format(them=them)
    else:
        words = _VALUE_AIMS[value].format(them=them)
    if too_late is None:
        return words
    return f"Move {too_late} was too late, so this is move {len(start.moves) + 1}. {words}"


def changed_places(starts: bool) -> str:
    place = "you start" if starts else "you go second"
    return f"That game was lost from the start, so now {place}. Aim: win."
