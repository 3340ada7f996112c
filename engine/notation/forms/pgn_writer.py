"""A game as the PGN-like text that pgn.py reads."""

import re
from collections.abc import Iterable

from qubic.engine.notation.moves import EMPTY
from qubic.engine.notation.record import GameRecord, start_position, variations_of
from qubic.engine.notation.setup import first_or_turn
from qubic.engine.notation.variations import PROMOTED
from qubic.engine.rules.position import Side

_MOVES_A_LINE = 12
_PROMOTED = f"{{{PROMOTED}}}"
_ESCAPED = re.compile(r'["\\]')


def write(game: GameRecord) -> str:
    first, turn = first_or_turn(start_position(game)) if game.setup else (Side[game.first], None)
    tags = {
        "Board": game.board,
        "X": game.x,
        "O": game.o,
        "XName": _ESCAPED.sub(r"\\\g<0>", game.xname),
        "OName": _ESCAPED.sub(r"\\\g<0>", game.oname),
        "Result": game.result,
        "First": "" if first is None or (first is Side.X and not game.setup) else first.name,
        "Setup": game.setup,
        "Turn": "" if turn is None else turn.name,
        "Date": game.date,
    }
    words = variations_of(game).words() if game.variations else enumerate(game.moves.split())
    moves = _write_moves(words) if game.moves or game.setup else EMPTY + _write_moves(words)
    head = "".join(f'[{name} "{value}"]\n' for name, value in tags.items() if value)
    return f"{head}\n" + f"{moves} {game.result}\n".lstrip()


def _write_moves(words: Iterable[str | tuple[int, str]]) -> str:
    """Turns are numbered, and after a bracket a turn's second move is too: `2... b1`."""
    text, moves, after_bracket = "", 0, False
    for word in words:
        gap = "" if text.endswith("(") or word == ")" else " "
        if isinstance(word, str):
            text += gap + (_PROMOTED if word == PROMOTED else word)
        else:
            count, move = word
            if count % 2 == 0 or after_bracket:
                move = f"{count // 2 + 1}{'...' if count % 2 else '.'} {move}"
                if gap and moves >= _MOVES_A_LINE:
                    gap, moves = "\n", 0
            text, moves = text + gap + move, moves + 1
        after_bracket = isinstance(word, str)
    return text
