"""A hint in words, step by step."""

from qubic.engine.coach.hint import Hint, Idea
from qubic.engine.notation.moves import move_name
from qubic.engine.rules.board import Board, Line
from qubic.engine.rules.position import Position
from qubic.game.text import common

LOOKING = "Looking for a hint…"


def idea(position: Position, hint: Hint) -> str:
    them = position.to_move.other.name
    match hint.idea:
        case Idea.WIN:
            return f"You can finish {_kind_of(position.board, hint.line)}."
        case Idea.BLOCK:
            return f"{them} threatens {_kind_of(position.board, hint.line)}."
        case Idea.DELAY:
            line = _kind_of(position.board, hint.line)
            return f"{them} threatens {line}. It has another threat too, so this only delays it."
        case Idea.SEQUENCE if len(hint.moves) == 3:
            return "You can make two threats at once, and only one can be stopped."
        case Idea.SEQUENCE:
            return f"You can win in {len(hint.moves) // 2 + 1} moves, with a threat each time."
        case Idea.QUIET_WIN:
            return "You have a proved win, though it isn’t all threats from here."
        case Idea.DRAW:
            return "With best play this is a draw, and you can hold it."
        case Idea.LOST:
            return f"With best play {them} wins, but you can make that hard."
        case Idea.DANGER:
            return f"{them} is preparing to win by a run of threats."
        case Idea.NOTHING:
            return "No forced win was found. Look for a cell on many open lines."


def _kind_of(board: Board, line: Line) -> str:
    first, second = board.coordinates(line[0]), board.coordinates(line[1])
    across, up, through = (a != b for a, b in zip(first, second, strict=True))
    if through and across and up:
        whole = set(board.sides) == {board.k}
        return "a corner-to-corner diagonal" if whole else "a diagonal through the layers"
    if through:
        return "a line through the layers"
    kind = "a diagonal" if across and up else "a row" if across else "a column"
    return f"{kind} within a layer" if board.is_cube else kind


def first_step(position: Position, hint: Hint) -> str:
    return common.sentences(idea(position, hint), "Hint again shows the move.")


def the_move(board: Board, hint: Hint) -> str:
    move = move_name(board, hint.moves[0])
    move = f"column {move}" if move.isdigit() else move
    if not hint.certain:
        return f"The engine would play {move}. That is an estimate, not a proof."
    if hint.idea is Idea.LOST:
        return f"No move saves the game against best play. The engine would try {move}."
    if hint.idea is Idea.DRAW:
        return f"Play {move}. It is proved to hold the draw."
    more = "Hint again shows the whole sequence." if hint.moves[1:] else ""
    return common.sentences(f"Play {move}.", more)


def the_sequence(board: Board, hint: Hint) -> str:
    names = ", ".join(move_name(board, cell) for cell in hint.moves)
    return f"The whole sequence, with the forced answers: {names}."


def none(why: str) -> str:
    return common.sentences("There is no hint.", why)
