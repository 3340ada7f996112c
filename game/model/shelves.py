"""Games that arrived together, by import or from a backup, stored many to a record.

A shelf is compressed, so a browser's few megabytes hold whatever another could export.
"""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence

from qubic.game.model import version1
from qubic.game.model.game import Game, new_id
from qubic.game.model.game_form import read_game, write_game
from qubic.game.model.store import Record, Store, field

_PREFIX = "shelf-"
_GAMES_A_SHELF = 1000


class Shelves:
    """The first release's list counts as one. A shelved game is never changed, only removed."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def games(self) -> list[Game]:
        shelves = self._store.read_all(_PREFIX, _read_shelf).values()
        return [*version1.listed_games(self._store), *(game for each in shelves for game in each)]

    def add(self, games: Sequence[Game]) -> bool:
        """All of them or, if storage refuses, none."""
        written: list[str] = []
        for start in range(0, len(games), _GAMES_A_SHELF):
            written.append(_PREFIX + new_id())
            if not self._write(written[-1], games[start : start + _GAMES_A_SHELF]):
                for key in written:
                    self._store.remove(key)
                return False
        return True

    def remove(self, game: Game) -> bool:
        """False if storage refused."""
        for key, shelf in self._store.read_all(_PREFIX, _read_shelf).items():
            others = [each for each in shelf if each.key != game.key]
            if len(others) < len(shelf) and not self._write(key, others):
                return False
        return version1.unlist(self._store, game)

    def _write(self, key: str, games: Sequence[Game]) -> bool:
        if not games:
            return self._store.remove(key)
        packed = zlib.compress(json.dumps([write_game(game) for game in games]).encode())
        text = b2a_base64(packed, newline=False).decode()
        return self._store.write(key, {"games": text}, quietly=True)


def _read_shelf(record: Record) -> tuple[Game, ...]:
    try:
        content = zlib.decompress(a2b_base64(field(record, "games", str)))
    except zlib.error as error:
        raise ValueError from error
    return tuple(map(read_game, json.loads(content)))
