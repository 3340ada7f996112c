"""The first release's games: a list of the finished ones, and one slot for the latest.

The list is read where it lies. It needs no room for a second copy, no step can be cut off, and
what a tab of that release adds to it still appears. Only deleting a game rewrites it.
"""

import json
from binascii import crc32
from dataclasses import replace
from typing import NamedTuple

from qubic.engine.notation.record import UNFINISHED, GameRecord
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Side
from qubic.game.model.game import Game, id_from
from qubic.game.model.game_form import checked, read_game, write_game
from qubic.game.model.game_link import read_link
from qubic.game.model.store import DAMAGE, Record, Store, field

SLOT = "game"
_LIST = "games"
_COPIED = "copied"
"""Names the game in the slot that has been given a record of its own."""


class _Rows(NamedTuple):
    games: dict[str, Game]
    damaged: list[object]


def listed_games(store: Store) -> list[Game]:
    """Damaged rows are set aside."""
    rows = store.read(_LIST, _read_list)
    if rows and rows.damaged and _rewrite(store, rows, list(rows.games)):
        if len(rows.damaged) == 1:
            store.report(Problem.GAME_SET_ASIDE)
        else:
            store.report(Problem.GAMES_SET_ASIDE, count=len(rows.damaged))
    return list(rows.games.values()) if rows else []


def unlist(store: Store, game: Game) -> bool:
    """False if the game is in the list, and storage refused."""
    if (rows := store.read(_LIST, _read_list)) is None:
        return True
    others = [row for row, listed in rows.games.items() if listed.key != game.key]
    return len(others) == len(rows.games) or _rewrite(store, rows, others)


def uncopied_game(store: Store) -> Game | None:
    """The game in the slot, unless `note_copied` has been told of it."""
    game = store.read(SLOT, _read_slot)
    copied = store.read(_COPIED, lambda record: field(record, "game", str))
    return game if game and _mark(game) != copied else None


def note_copied(store: Store, game: Game) -> None:
    store.write(_COPIED, {"game": _mark(game)}, quietly=True)


def _mark(game: Game) -> str:
    return id_from(repr((game.record, game.earlier)))


def _rewrite(store: Store, rows: _Rows, kept: list[str]) -> bool:
    safe = not rows.damaged or store.set_aside(_LIST, json.dumps(rows.damaged))
    return safe and store.write(_LIST, {"games": kept}, quietly=True)


def _read_list(record: Record) -> _Rows:
    rows = _Rows({}, [])
    for row in field(record, "games", list):
        try:
            rows.games[row] = _read_row(row)
        except DAMAGE:
            rows.damaged.append(row)
    return rows


def _read_row(row: str) -> Game:
    """`board|x|o|first|setup|moves|result|date|checksum`."""
    text, _, checksum = row.rpartition("|")
    if int(checksum, 16) != crc32(text.encode()):
        raise ValueError("The checksum is wrong.")
    board, x, o, first, setup, moves, result, date = text.split("|")
    # `first` began the game that would have reached the setup, in which each piece follows : or ,.
    if (setup.count(":") + setup.count(",")) % 2:
        first = Side[first].other.name
    record = checked(GameRecord(board, x, o, first, setup, moves, result, date))
    # That release didn't mark its imports, but only they can be like this.
    imported = bool(setup) or not date or result == UNFINISHED
    return Game(record, id_from(row), declared=True, imported=imported)


def _read_slot(record: Record) -> Game:
    if (game := read_link(field(record, "link", str))) is None:
        raise ValueError("The record holds no game.")
    counts = {
        "seconds": record.get("seconds", 0),
        "earlier": [record.get(key, 0) for key in ("x_wins", "o_wins", "draws")],
    }
    return replace(read_game(write_game(game) | counts | {"id": SLOT}), id="")
