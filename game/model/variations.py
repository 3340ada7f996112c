"""The variations of kept games.

Each game's have a record of their own, so analysis never writes a game, nor a move its variations.
That record hides any that came with the game, from a file or a backup.
"""

from dataclasses import replace

from qubic.game.model.game import Game
from qubic.game.model.store import Record, Store, field

_PREFIX = "variations-"


class KeptVariations:
    def __init__(self, store: Store) -> None:
        self._store = store

    def on(self, game: Game) -> Game:
        """`game` with its latest variations."""
        return _with(game, self._store.read(_key(game), _read))

    def on_all(self, games: list[Game]) -> list[Game]:
        texts = self._store.read_all(_PREFIX, _read)
        return [_with(game, texts.get(_key(game))) for game in games] if texts else games

    def write(self, game: Game, text: str) -> bool:
        return self._store.write(_key(game), {"variations": text})

    def remove(self, game: Game) -> None:
        self._store.remove(_key(game))


def _key(game: Game) -> str:
    return f"{_PREFIX}{game.fork}-{game.id}"


def _read(record: Record) -> str:
    return field(record, "variations", str)


def _with(game: Game, text: str | None) -> Game:
    return game if text is None else replace(game, record=game.record._replace(variations=text))
