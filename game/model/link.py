"""A game as the fragment of an address: `board=qubic&x=human&o=hard&moves=1a1,2b2`."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote, unquote_plus

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, play_moves, write_moves
from qubic.engine.notation.players import HUMAN, parse_player
from qubic.engine.notation.setup import first_or_turn, parse_setup, write_setup
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position, Side

LONGEST_LINK = 64 * 1024
POSITION_KEYS = frozenset({"board", "first", "setup", "turn", "moves"})
GAME_KEYS = POSITION_KEYS | {"x", "o"}


class LinkError(QubicError):
    """A link that describes no game."""


@dataclass(frozen=True)
class SeatedGame:
    """A position and who plays each side, X first."""

    position: Position
    players: tuple[str, str]


def read_keys(fragment: str, known: frozenset[str]) -> dict[str, str]:
    """The known keys of a fragment. One that is given two values is refused as ambiguous."""
    if len(fragment) > LONGEST_LINK:
        raise LinkError(Problem.LINK_TOO_LONG, kilobytes=LONGEST_LINK // 1024)
    keys: dict[str, str] = {}
    for part in fragment.strip().lstrip("#?").replace("&amp;", "&").split("&"):
        written_key, _, written_value = part.partition("=")
        key, value = unquote_plus(written_key).strip().lower(), unquote_plus(written_value).strip()
        if key in known and value and keys.setdefault(key, value) != value:
            raise LinkError(Problem.LINK_KEY_TWICE, key=key)
    return keys


def write_keys(keys: Mapping[str, str]) -> str:
    """The inverse of `read_keys`."""
    return "&".join(f"{key}={quote(value, safe=',:;[]')}" for key, value in keys.items() if value)


def position_from_keys(keys: Mapping[str, str]) -> Position:
    """The start that `board`, `first`, `setup` and `turn` describe, with `moves` played on it."""
    first, turn = read_side(keys, "first"), read_side(keys, "turn")
    board = parse_board(keys.get("board", "qubic"))
    start = parse_setup(board, keys.get("setup", "-"), first, turn)
    return play_moves(start, keys.get("moves", "-"))


def read_side(keys: Mapping[str, str], key: str) -> Side | None:
    """The side that a key names, if the key is given."""
    if key not in keys:
        return None
    if (name := keys[key].upper()) not in Side.__members__:
        raise LinkError(Problem.LINK_SIDE, key=key)
    return Side[name]


def position_keys(position: Position) -> dict[str, str]:
    """The keys for `position_from_keys`, without the defaults, and with `moves` last."""
    start = position.rewind(0)
    first, turn = first_or_turn(start)
    keys = {"board": position.board.name}
    if first is Side.O:
        keys["first"] = "o"
    if start.is_set_up:
        keys["setup"] = write_setup(start)
    if turn is not None:
        keys["turn"] = turn.name.lower()
    if position.moves:
        keys["moves"] = write_moves(position, ",")
    return keys


def read_link(fragment: str) -> SeatedGame | None:
    """The game in a fragment, or None if it has none of a game's keys."""
    keys = read_keys(fragment, GAME_KEYS)
    if not keys:
        return None
    position = position_from_keys(keys)
    x = parse_player(keys.get("x", HUMAN))
    o = parse_player(keys.get("o", "easy" if x == HUMAN else HUMAN))
    return SeatedGame(position, (x, o))


def write_link(game: SeatedGame) -> str:
    """The fragment that opens `game`."""
    x, o = game.players
    return write_keys({"board": "", "x": x, "o": o} | position_keys(game.position))
