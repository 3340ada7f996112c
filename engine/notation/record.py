"""A game in the written notation, which can be listed and saved without being played through."""

from contextlib import suppress
from typing import NamedTuple

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, parse_side, play_moves, write_moves
from qubic.engine.notation.setup import parse_setup, write_setup
from qubic.engine.notation.variations import Variations, read_lines
from qubic.engine.rules.position import Position, Side

X_WINS, O_WINS, DRAWN, UNFINISHED = "1-0", "0-1", "1/2-1/2", "*"


class GameRecord(NamedTuple):
    board: str
    x: str
    o: str
    first: str
    """X or O: who makes the first of `moves`."""
    setup: str
    """The stones that stood before the first move, or ""."""
    moves: str
    """With single spaces between them, and no numbers."""
    result: str
    date: str
    """Such as 2031.04.09, or "" if it isn't known."""
    xname: str = ""
    """What X's player is called, as `clean_name` leaves it, or ""."""
    oname: str = ""
    variations: str = ""
    """As `write_variations` left them. The game may have gone on since, or been taken back."""


def record_of(position: Position, x: str, o: str) -> GameRecord:
    """The game between these players, with the board's result, and no date or names."""
    return GameRecord(
        position.board.name,
        x,
        o,
        position.first.name,
        write_setup(position.rewind(0)) if position.is_set_up else "",
        write_moves(position) if position.moves else "",
        result_of(position),
        date="",
    )


def start_position(game: GameRecord) -> Position:
    return parse_setup(parse_board(game.board), game.setup, turn=parse_side(game.first))


def final_position(game: GameRecord) -> Position:
    return play_moves(start_position(game), game.moves)


def variations_of(game: GameRecord) -> Variations:
    """Only the game itself, if their text was damaged in storage."""
    played = tuple(game.moves.split())
    if game.variations:
        with suppress(QubicError):
            lines = read_lines(start_position(game), game.variations)
            return Variations(played, lines).within_limits()
    return Variations(played)


def result_of(position: Position) -> str:
    if position.winner is None:
        return DRAWN if position.is_over else UNFINISHED
    return X_WINS if position.winner is Side.X else O_WINS
