"""What a second try is for."""

from qubic.engine.coach.mistake import Kind, Mistake
from qubic.engine.rules.position import Position
from qubic.engine.solve.proof import Value

_BY_MISTAKE = {
    Kind.MISSED_WIN: "Aim: finish your line.",
    Kind.MISSED_BLOCK: "Aim: block {them}’s line, and play on.",
    Kind.ALLOWED_DOUBLE: "Aim: stop {them}’s double threat before it comes.",
    Kind.ALLOWED_SEQUENCE: "Aim: stop {them}’s run of threats before it starts.",
}
_BY_VALUE = {
    Value.WIN: "Aim: win. It can be done from here.",
    Value.DRAW: "Aim: hold the draw.",
    Value.UNKNOWN: "Aim: watch {them}’s lines, and build your own.",
    Value.LOSS: "Aim: hold out as long as you can.",
}


def aim(start: Position, value: Value, mistake: Mistake | None, too_late: int | None) -> str:
    """`too_late` is the move that was asked for, if the try starts before it."""
    words = _BY_VALUE[value]
    if mistake and mistake.is_gift:
        words = "Aim: don’t play under {them}’s winning cell."
    elif mistake:
        words = _BY_MISTAKE.get(mistake.kind, words)
    if value is Value.LOSS:
        words += " Only a slip by {them} can save you."
    if too_late is not None:
        words = f"Move {too_late} was too late, so this is move {len(start.moves) + 1}. {words}"
    return words.format(them=start.to_move.other.name)


def changed_places(starts: bool) -> str:
    place = "you start" if starts else "you go second"
    return f"That game was lost from the start, so now {place}. Aim: win."
