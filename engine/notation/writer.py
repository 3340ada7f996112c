"""Games as text, in each form that the reader reads back.

All of them keep the board and the position. docs/teachers/forms.md says what else each one keeps.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module

from qubic.engine.errors import NotationError
from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.record import GameRecord
from qubic.engine.problems import Problem

_MODULES = {
    "pgn": "pgn_writer",
    "link": "links",
    "sgf": "sgf_writer",
    "psq": "psq",
    "diagram": "diagram",
}
FORMS = tuple(_MODULES)


def write(games: Iterable[GameRecord], form: str) -> Iterator[str]:
    """A piece for each game, ending in a line end. Joined, they are the file.

    Raises `QubicError` at a game for which `forms_for` lacks the form.
    """
    module = import_module(f"qubic.engine.notation.forms.{_MODULES[form]}")
    gap = ""
    for game in games:
        if form in ("sgf", "psq") and form not in (choices := forms_for(game)):
            raise NotationError(Problem.CANNOT_WRITE, board=game.board, form=form, choices=choices)
        yield gap + module.write(game)
        gap = "\n" if form in ("pgn", "diagram") else ""


def forms_for(game: GameRecord) -> tuple[str, ...]:
    """SGF and .psq are for five in a row on a flat board, and .psq can't start from a setup."""
    board = parse_board(game.board)
    is_five = board.k == 5 and not board.is_cube and not board.gravity
    allowed = {
        "sgf": is_five and bool(game.moves or (game.setup and not game.variations)),
        "psq": is_five and bool(game.moves) and not game.setup,
    }
    return tuple(form for form in FORMS if allowed.get(form, True))
