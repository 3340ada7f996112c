"""The one reader of games, behind import, paste, links and the commands."""

from collections.abc import Iterable, Iterator

from qubic.engine.errors import QubicError
from qubic.engine.notation import pgn
from qubic.engine.notation.entry import Entry
from qubic.engine.notation.moves import is_blank_or_comment, parse_position
from qubic.engine.notation.players import HUMAN
from qubic.engine.notation.record import record_of
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Side

__all__ = ["Entry", "read", "read_text"]


def read(
    lines: Iterable[str],
    *,
    board: Board | None = None,
    preferred: Board | None = None,
    first: Side | None = None,
    form: str | None = None,
) -> Iterator[Entry]:
    """Each game in turn."""
    lines, number = iter(lines), 0
    for at, line in enumerate(lines, 1):
        if line.lstrip().startswith("["):
            for game in pgn.read_games("\n".join([line, *lines])):
                number += 1
                yield Entry(number, at, "pgn", (game,))
        elif not is_blank_or_comment(line):
            number += 1
            text = line.split()[0] if form == "pons" else line
            found, errors = {}, []
            for each in [board] if board else NAMED_BOARDS.values():
                try:
                    position = parse_position(each, text, first or Side.X)
                    found[each] = record_of(position, HUMAN, HUMAN)
                except QubicError as error:
                    errors.append(error)
            readings = (found[preferred],) if preferred in found else tuple(found.values())
            yield Entry(number, at, form or "moves", readings, None if found else errors[0])


def read_text(
    text: str,
    *,
    board: Board | None = None,
    preferred: Board | None = None,
    first: Side | None = None,
    form: str | None = None,
) -> Iterator[Entry]:
    return read(text.splitlines(), board=board, preferred=preferred, first=first, form=form)
