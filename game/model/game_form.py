"""A game as it is stored and backed up: an object without the fields that have their defaults."""

from dataclasses import fields
from functools import lru_cache
from math import isfinite

from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.players import clean_name, parse_player
from qubic.engine.notation.record import (
    DRAWN,
    O_WINS,
    UNFINISHED,
    X_WINS,
    GameRecord,
    start_position,
)
from qubic.engine.rules.position import Side
from qubic.game.model.game import Game, Score
from qubic.game.model.game_link import ID
from qubic.game.model.store import Record, field

_DEFAULTS = {each.name: each.default for each in fields(Game) if each.name != "record"}
_RESULTS = (X_WINS, O_WINS, DRAWN, UNFINISHED)


def write_game(game: Game) -> Record:
    texts = {name: text for name, text in game.record._asdict().items() if text}
    return texts | {
        name: value for name, usual in _DEFAULTS.items() if (value := getattr(game, name)) != usual
    }


def read_game(stored: Record) -> Game:
    """Checks all but the moves, which only playing them can. Raises what `Store.read` catches."""
    seat, touched = stored.get("seat"), stored.get("touched", 0)
    game = Game(
        checked(GameRecord(*(field(stored, name, str, "") for name in GameRecord._fields))),
        field(stored, "id", str),
        seat=None if seat is None else Side(seat),
        earlier=Score(*map(_count, stored.get("earlier", ()))),
        undone=field(stored, "undone", str, ""),
        touched=float(touched),
        fork=_count(stored.get("fork", 0)),
        sent=_count(stored.get("sent", 0)),
        seconds=_count(stored.get("seconds", 0)),
        declared=field(stored, "declared", bool, False),
        paused=field(stored, "paused", bool, False),
        took_back=field(stored, "took_back", bool, False),
        hinted=field(stored, "hinted", bool, False),
        imported=field(stored, "imported", bool, False),
    )
    if not ID.fullmatch(game.id) or not isfinite(game.touched):
        raise ValueError("The game's id or time is damaged.")
    return game


def checked(record: GameRecord) -> GameRecord:
    """`record`, if it can be listed. Raises `ValueError` if not."""
    _check_heading(record.board, record.x, record.o, record.first, record.result)
    if record.setup:
        start_position(record)
    names_are_clean = all(name == clean_name(name) for name in (record.xname, record.oname) if name)
    texts = record.setup + record.moves + record.date
    if not (names_are_clean and texts.isascii() and texts.isprintable() and len(record.date) <= 10):
        raise ValueError("The game's text is damaged.")
    return record


@lru_cache(maxsize=256)
def _check_heading(board: str, x: str, o: str, first: str, result: str) -> None:
    written = parse_board(board).name, parse_player(x), parse_player(o)
    if written != (board, x, o) or first not in Side.__members__ or result not in _RESULTS:
        raise ValueError("The game's heading is damaged.")


def _count(value: object) -> int:
    if not isinstance(value, int) or not 0 <= value < 10**9:
        raise ValueError("A count is out of range.")
    return value
