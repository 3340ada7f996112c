"""Games as text, in each form that the reader reads back the same."""

from collections.abc import Iterable, Iterator
from importlib import import_module

from qubic.engine.notation.record import GameRecord


def write(games: Iterable[GameRecord], form: str) -> Iterator[str]:
    """A piece for each game, ending in a line end. Joined, they are the file."""
    module = import_module(f"qubic.engine.notation.{form}")
    for number, game in enumerate(games):
        yield "\n" * bool(number) + module.write_games([game])


def forms_for(game: GameRecord) -> tuple[str, ...]:
    return ("pgn",)
