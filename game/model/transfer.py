"""Games that come from a file: which of them are new here."""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from qubic.engine.errors import QubicError
from qubic.engine.notation.record import GameRecord, start_position, variations_of
from qubic.engine.notation.text import LARGEST_FILE
from qubic.engine.notation.variations import Variations, read_lines, write_variations
from qubic.engine.problems import Problem
from qubic.game.model.arrival import free_fork
from qubic.game.model.game import Game, new_id
from qubic.game.model.library import Library

_BYTES_A_LETTER = 6
"""The most that an export takes for each letter of a record's variations."""

_Varied = dict[tuple[str, int], tuple[Game, Variations]]
"""The kept games to which a file adds variations, by their keys."""


def import_games(library: Library, records: Iterable[GameRecord]) -> int:
    """Keep those that are new, or have new variations, and count them.

    Raises `QubicError`, keeping none.
    """
    here = library.games()
    dated, undated = defaultdict[GameRecord, list[Game]](list), defaultdict(list)
    for game in here:
        dated[game.record._replace(variations="")].append(game)
        undated[game.record._replace(date="", variations="")].append(game)
    varied: _Varied = {}
    now = time.time()
    new: list[Game] = []
    for record in records:
        if twins := (dated if record.date else undated).get(record._replace(variations="")):
            _merge(varied, twins.pop(), record)
        else:
            in_order = now + len(new) / 1e6
            new.append(Game(record, new_id(), declared=True, imported=True, touched=in_order))
    return _add(library, new, varied, here)


def restore_games(library: Library, games: Iterable[Game]) -> int:
    """The same for a backup's, which have ids. No kept game is shortened or replaced."""
    here = library.games()
    families = defaultdict[str, dict[int, Game]](dict)
    for game in here:
        families[game.id][game.fork] = game
    new: dict[tuple[str, int], Game] = {}
    varied: _Varied = {}
    for number, game in enumerate(games, 1):
        _check_variations(game.record, number)
        family = families[game.id]
        kept = [other for other in family.values() if other.key not in new]
        if longer := [other for other in kept if other.continues(game)]:
            _merge(varied, min(longer, key=lambda other: other.fork != game.fork), game.record)
            continue
        shorter = (other.fork for other in kept if game.continues(other))
        fork = next(
            shorter, free_fork(game.id, family.values()) if game.fork in family else game.fork
        )
        game = replace(game, fork=fork)
        if fork in family:
            both = _joined(variations_of(game.record), family[fork].record)
            if both or family[fork].record.variations:
                varied[game.key] = game, both
        family[fork] = new[game.key] = game
    return _add(library, list(new.values()), varied, here)


def _check_variations(record: GameRecord, number: int) -> None:
    try:
        if record.variations:
            read_lines(start_position(record), record.variations)
    except QubicError:
        raise QubicError(Problem.BACKUP_GAME_DAMAGED, number=number) from None


def _joined(tree: Variations, record: GameRecord) -> Variations:
    """`tree` and the variations of `record`. If it has none, they keep their order."""
    if not record.variations:
        return tree
    return tree.adding(variations_of(record).lines, None if tree else 0)


def _merge(varied: _Varied, kept: Game, record: GameRecord) -> None:
    if record.variations:
        _, tree = varied.get(kept.key) or (kept, variations_of(kept.record))
        if (both := _joined(tree, record)) != tree:
            varied[kept.key] = kept, both


def _add(library: Library, new: list[Game], varied: _Varied, here: list[Game]) -> int:
    grown = sum(_BYTES_A_LETTER * len(write_variations(tree)) for _, tree in varied.values())
    if (new or varied) and grown + sum(map(_most_bytes, [*here, *new])) > LARGEST_FILE:
        raise QubicError(Problem.TOO_MANY_GAMES, megabytes=LARGEST_FILE // 1024**2)
    library.add(new)
    if not all(library.vary(game, tree) for game, tree in varied.values()):
        raise QubicError(Problem.STORAGE_REFUSED)
    return len({game.key for game in new} | varied.keys())


def _most_bytes(game: Game) -> int:
    """More than it takes in an export or a backup, so that each of those can be imported."""
    record = game.record
    variations = _BYTES_A_LETTER * len(record.variations)
    return 400 + 3 * len(record.moves) + len(record.setup) + variations
