"""The one owner of the games on this device.

Each game that is played has a record of its own, so a move costs the same however many are kept.
Such a record hides any shelved game with the same key.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from qubic.engine.errors import QubicError
from qubic.engine.notation.variations import Variations, write_variations
from qubic.engine.problems import Problem
from qubic.game.model import version1
from qubic.game.model.arrival import Arrival, News, free_fork, meet
from qubic.game.model.game import Game, new_id
from qubic.game.model.game_form import read_game, write_game
from qubic.game.model.shelves import Shelves
from qubic.game.model.store import Store
from qubic.game.model.variations import KeptVariations

_PREFIX = "kept-"


class _Unsaved(NamedTuple):
    game: Game
    seen: Game | None
    """The stored game that it was to replace."""


class Library:
    def __init__(self, store: Store, on_first_save: Callable[[], None]) -> None:
        self._store = store
        self._shelves = Shelves(store)
        self._variations = KeptVariations(store)
        self._on_first_save: Callable[[], None] | None = on_first_save
        self._unsaved: dict[tuple[str, int], _Unsaved] = {}
        """Games that storage refused. They are listed and played like the rest, and tried again."""

    def games(self) -> list[Game]:
        """Every game, the latest first."""
        own = self._own_games()
        # A tab of the first release puts a game that ends both in its slot and in its list.
        keys, records = {game.key for game in own}, {game.record for game in own}
        shelved = (
            game
            for game in self._shelves.games()
            if game.key not in keys and (game.touched or game.record not in records)
        )
        games = self._variations.on_all([*shelved, *own])
        return sorted(games, key=lambda game: game.recency)[::-1]

    def to_continue(self) -> Game | None:
        """The unfinished game that was played last."""
        unfinished = (game for game in self._own_games() if not game.is_over and not game.is_blank)
        return max(unfinished, key=lambda game: game.touched, default=None)

    def latest(self, game: Game) -> Game | None:
        """`game` as another tab or screen may have left it. None unless it has its own record."""
        unsaved = self._unsaved.get(game.key)
        latest = unsaved.game if unsaved else self._stored(game)
        return latest and self._variations.on(latest)

    def with_variations(self, game: Game) -> Game:
        """A kept game as it is now, on a shelf or not."""
        return self.latest(game) or self._variations.on(game)

    def vary(self, game: Game, tree: Variations) -> bool:
        """Replace a kept game's variations, and nothing else of it. False if storage refused."""
        return self._variations.write(game, write_variations(tree))

    def is_unsaved(self, game: Game) -> bool:
        return game.key in self._unsaved

    def open(self, link: Game) -> Arrival:
        """Keep whatever a link adds."""
        if link.is_blank and not link.id:
            return Arrival(link)
        same = self.latest(link)
        arrival = meet(link, [same] if same and same.line == link.line else self.games())
        game, known = arrival.game, arrival.known
        if arrival.news is News.FRIENDS_SEAT or (game == known and not self.is_unsaved(game)):
            return arrival
        return replace(arrival, game=self.save(game, known))

    def begin(self, game: Game) -> Game:
        """Keep a game that the player starts, unless one in progress stands at that very point."""
        if game.is_blank:
            return game
        kept = self._own_games() if game.id or game.line else []
        for other in kept:
            same_point = other.continues(game) and game.continues(other) and other.seat is None
            if other.id == game.id or same_point:
                return other
        return self.save(game)

    def save(self, game: Game, before: Game | None = None) -> Game:
        """Keep `game`, a change to `before`, and return what is now kept.

        If another tab has gone further, that is its game. If it has gone another way, `game` is
        kept beside it.
        """
        if before is None or before.line != game.line:
            game = _stamped(game)
        game = replace(game, id=game.id or new_id())
        unsaved = self._unsaved.pop(game.key, None)
        game = self._put(game, unsaved.seen if unsaved else before)
        if self.is_unsaved(game):
            self._store.report(Problem.CANNOT_SAVE)
        else:
            self._retry()
        return game

    def delete(self, game: Game) -> bool:
        """False if storage refused."""
        unsaved, stored = self._unsaved.pop(game.key, None), self._stored(game)
        if unsaved and stored and not (_is_as_seen(stored, unsaved.seen) or game.continues(stored)):
            return True  # What is stored is another tab's version.
        deleted = self._shelves.remove(game) and self._store.remove(_key(game))
        if deleted:
            self._variations.remove(game)
        self._retry()
        return deleted

    def undelete(self, game: Game) -> None:
        self.save(game, game)

    def refresh(self) -> None:
        """Take in a game that the first release left in its slot, and try unsaved games again."""
        self._retry()
        if (slot := version1.uncopied_game(self._store)) and not self.is_unsaved(self._copy(slot)):
            version1.note_copied(self._store, slot)

    def add(self, games: list[Game]) -> None:
        """Keep many games at once, whose keys are new or which continue the kept ones.

        Raises `QubicError`, having kept none, if there is no room for the finished ones.
        """
        keys = {game.key for game in self.games()}
        playing = [
            game for game in games if game.key in keys or not (game.is_over or game.imported)
        ]
        apart = {game.key for game in playing}
        if not self._shelves.add([game for game in games if game.key not in apart]):
            raise QubicError(Problem.STORAGE_REFUSED)
        self._saved()
        for game in playing:
            self._unsaved.pop(game.key, None)
            self._put(game, None)
        if any(map(self.is_unsaved, playing)):
            self._store.report(Problem.CANNOT_SAVE)

    def _copy(self, slot: Game) -> Game:
        """As if it were a link, but with its clock and its series, and as the player's own."""
        arrival = meet(slot, self._own_games())
        if arrival.known is None:
            arrival = meet(slot, self.games())
        known = arrival.known
        game = replace(
            arrival.game,
            imported=known.imported if known else False,
            seconds=max(slot.seconds, arrival.game.seconds),
            earlier=max(slot.earlier, arrival.game.earlier, key=sum),
        )
        return game if game.is_blank or game == known else self.save(game, known)

    def _own_games(self) -> list[Game]:
        stored = self._store.read_all(_PREFIX, read_game).values()
        unsaved = {key: each.game for key, each in self._unsaved.items()}
        return list(({game.key: game for game in stored} | unsaved).values())

    def _stored(self, game: Game) -> Game | None:
        return self._store.read(_key(game), read_game)

    def _put(self, game: Game, seen: Game | None) -> Game:
        stored = self._stored(game)
        if stored and stored.seat is not None:
            game = replace(game, seat=stored.seat)
        if stored and not _is_as_seen(stored, seen) and not game.continues(stored):
            if stored.continues(game):
                return stored
            game, stored = replace(game, fork=free_fork(game.id, self.games())), None
        if self._store.write(_key(game), write_game(game), quietly=True):
            self._saved()
        else:
            self._unsaved[game.key] = _Unsaved(game, stored)
        return game

    def _retry(self) -> None:
        for key in list(self._unsaved):
            self._put(*self._unsaved.pop(key))

    def _saved(self) -> None:
        if first := self._on_first_save:
            self._on_first_save = None
            first()


def _key(game: Game) -> str:
    return f"{_PREFIX}{game.fork}-{game.id}"


def _is_as_seen(stored: Game, seen: Game | None) -> bool:
    """The time tells a move that was taken back and played again from one that never was."""
    return seen is not None and (stored.line, stored.touched) == (seen.line, seen.touched)


def _stamped(game: Game) -> Game:
    date = game.record.date if game.imported else time.strftime("%Y.%m.%d")
    return replace(game, record=game.record._replace(date=date), touched=time.time())
