"""One file that carries a device's games, puzzle progress and settings to another."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem
from qubic.game.model.game import Game
from qubic.game.model.game_form import read_game, write_game
from qubic.game.model.progress import Progress, read_solved
from qubic.game.model.settings import Settings
from qubic.game.model.store import DAMAGE, VERSION, Record, field
from qubic.game.model.training import Training

_FORMAT = "qubic-backup"


@dataclass(frozen=True)
class Backup:
    settings: Settings
    solved: frozenset[str]
    training: Training
    games: Iterator[Game]
    """Each is checked against the rules as it is taken, which may raise `QubicError`."""


def write_backup(settings: Settings, progress: Progress, games: Iterable[Game]) -> str:
    return json.dumps(
        {
            "format": _FORMAT,
            "version": VERSION,
            "settings": settings.to_record(),
            "solved": sorted(progress.solved),
            "training": progress.training.to_record(),
            "games": [write_game(game) for game in games],
        }
    )


def may_be_backup(beginning: str) -> bool:
    return beginning.lstrip("\ufeff \t\r\n").startswith("{")


def is_backup(text: str) -> bool:
    """Whether it is meant as one. Saved games may also begin with a brace, for a comment."""
    return may_be_backup(text) and f'"{_FORMAT}"' in text


def read_backup(text: str) -> Backup:
    """Raises `QubicError`."""
    try:
        record = json.loads(text.lstrip("\ufeff"))
        if field(record, "version", int) <= VERSION:
            settings = Settings.from_record(field(record, "settings", dict))
            training = Training.from_record(field(record, "training", dict, {}))
            games = _checked(field(record, "games", list))
            return Backup(settings, read_solved(record), training, games)
    except DAMAGE:
        raise QubicError(Problem.BACKUP_DAMAGED) from None
    raise QubicError(Problem.BACKUP_TOO_NEW)


def _checked(stored: list[Record]) -> Iterator[Game]:
    for number, each in enumerate(stored, 1):
        try:
            game = read_game(each)
            if game.position.is_over and game.at(game.position).line != game.line:
                raise ValueError("The result is not the board's.")
        except DAMAGE:
            raise QubicError(Problem.BACKUP_GAME_DAMAGED, number=number) from None
        yield game
