"""Games that come from a file: which of them are new here."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from qubic.engine.errors import QubicError
from qubic.engine.notation.pgn import LARGEST_FILE
from qubic.engine.notation.record import GameRecord
from qubic.engine.problems import Problem
from qubic.game.model.arrival import free_fork
from qubic.game.model.game import Game, new_id
from qubic.game.model.library import Library


def import_games(library: Library, records: Iterable[GameRecord]) -> int:
    """Keep those that aren't here yet, and count them. Raises `QubicError`, keeping none."""
    here = library.games()
    dated = Counter(game.record for game in here)
    undated = Counter(game.record._replace(date="") for game in here)
    now = time.time()
    new: list[Game] = []
    for record in records:
        twins = dated if record.date else undated
        twins[record] -= 1
        if twins[record] < 0:
            in_order = now + len(new) / 1e6
            new.append(Game(record, new_id(), declared=True, imported=True, touched=in_order))
    return _add(library, new, here)


def restore_games(library: Library, games: Iterable[Game]) -> int:
    """The same for a backup's, which have ids. No kept game is shortened or replaced."""
    here = library.games()
    families = defaultdict[str, dict[int, Game]](dict)
    for game in here:
        families[game.id][game.fork] = game
    new: dict[tuple[str, int], Game] = {}
    for game in games:
        family = families[game.id]
        if any(other.continues(game) and other.key not in new for other in family.values()):
            continue
        shorter = (
            fork for fork, other in family.items() if game.continues(other) and other.key not in new
        )
        fork = next(
            shorter, free_fork(game.id, family.values()) if game.fork in family else game.fork
        )
        family[fork] = new[game.id, fork] = replace(game, fork=fork)
    return _add(library, list(new.values()), here)


def _add(library: Library, new: list[Game], here: list[Game]) -> int:
    if new and sum(map(_most_bytes, [*here, *new])) > LARGEST_FILE:
        raise QubicError(Problem.TOO_MANY_GAMES, megabytes=LARGEST_FILE // 1024**2)
    library.add(new)
    return len(new)


def _most_bytes(game: Game) -> int:
    """More than it takes in an export or a backup, so that each of those can be imported."""
    return 400 + 3 * len(game.record.moves) + len(game.record.setup)
