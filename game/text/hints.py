"""A hint in words, step by step."""

from qubic.engine.coach.hint import Hint, Idea
from qubic.engine.rules.board import Board, Line
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import playable_threats
from qubic.game.text import common, naming

LOOKING = "Looking for a hint…"

_AFTER_BLOCK: dict[Idea | None, str] = {
    Idea.LOST: "Even if you block, {them} wins with best play.",
    Idea.DRAW: "If you block, best play is a draw.",
}


def idea(position: Position, hint: Hint) -> str:
    """To the side whose move it is."""
    board, them = position.board, position.to_move.other.name
    match hint.idea:
        case Idea.WIN:
            return f"You can finish {_a_line(board, hint.line)}."
        case Idea.BLOCK:
            threat = f"{them} threatens to finish {_a_line(board, hint.line)}."
            outlook = _AFTER_BLOCK.get(hint.after_block, "").format(them=them)
            return common.sentences(threat, outlook)
        case Idea.DELAY:
            line = _a_line(board, hint.line)
            return f"{them} threatens to finish {line}, and another line that you can’t also block."
        case Idea.SEQUENCE if len(hint.moves) > 3:
            threats = naming.number(len(hint.moves) // 2)
            return f"You can win by making {threats} threats in a row. {them} can only block."
        case Idea.SEQUENCE if playable_threats(position.play(hint.moves[0]), position.to_move)[1:]:
            return f"You can make two threats at once, and {them} can block only one."
        case Idea.SEQUENCE:
            return f"You can make a threat, and when {them} blocks it, win on top of the block."
        case Idea.QUIET_WIN:
            return "You have a proved win."
        case Idea.DRAW:
            return "With best play this is a draw, and you can hold it."
        case Idea.LOST:
            return f"With best play {them} wins, but {them} still has to find the way."
        case Idea.DANGER:
            return f"If it were {them}’s move, {them} could win by a run of threats."
        case Idea.NOTHING:
            return "No forced win was found. Look for a cell on many open lines."


def _a_line(board: Board, line: Line) -> str:
    layers = {board.coordinates(cell)[2] for cell in line}
    where = " within a layer" if board.is_cube and len(layers) == 1 else ""
    return f"a {naming.line_kind(board, line)}{where}"


def first_step(position: Position, hint: Hint) -> str:
    return common.sentences(idea(position, hint), "Hint again shows the move.")


def the_move(board: Board, hint: Hint) -> str:
    move = naming.move(board, hint.moves[0])
    if not hint.certain:
        return f"The engine would play {move}. That is an estimate, not a proof."
    if hint.idea is Idea.LOST:
        return f"No move saves the game against best play. The engine would try {move}."
    if hint.idea is Idea.DRAW:
        return f"Play {move}. It is proved to hold the draw."
    more = "Hint again shows the whole sequence." if hint.moves[1:] else ""
    return common.sentences(f"Play {move}.", more)


def the_sequence(position: Position, hint: Hint) -> str:
    return f"The whole sequence: {naming.whole_run(position.board, position.to_move, hint.moves)}."


def none(why: str) -> str:
    return common.sentences("There is no hint.", why)
