"""The keys of an address's fragment, and a position as such keys: `board=qubic&moves=1a1,2b2`."""

import re
from collections.abc import Mapping
from urllib.parse import quote, unquote, unquote_plus

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, play_moves, write_moves
from qubic.engine.notation.players import HUMAN, parse_player
from qubic.engine.notation.record import DRAWN, O_WINS, UNFINISHED, X_WINS
from qubic.engine.notation.setup import first_or_turn, parse_setup, write_setup
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position, Side

LONGEST_LINK = 64 * 1024
POSITION_KEYS = frozenset({"board", "first", "setup", "turn", "moves"})

_RESULTS = {"x": X_WINS, "o": O_WINS, "draw": DRAWN}
_AMPERSAND = re.compile(r"&(?:(?:amp|(?:#|%23)(?:0*38|x26))(?:;|%3B))+", re.IGNORECASE)
_ENCODED_ONCE = re.compile(r"%(?!25[0-9a-fA-F]{2})")
_OPENERS = {")": "(", "]": "[", "}": "{", ">": "<"}
_PUNCTUATION = ".,;:!?*…\"'`“”\u2018’«»。、」\uff01\uff09\uff0c\uff1f \t\r\n\u00a0\u200b"
_MOST_ENCODINGS = 3


class LinkError(QubicError):
    """A link that describes no game."""


def read_keys(fragment: str, known: frozenset[str] | None) -> dict[str, str]:
    """The known keys of a fragment, or with None all, even as a chat app has left it.

    A key that is given two values is refused as ambiguous.
    """
    if len(fragment) > LONGEST_LINK:
        raise LinkError(Problem.LINK_TOO_LONG, kilobytes=LONGEST_LINK // 1024)
    keys: dict[str, str] = {}
    parts = _as_written(fragment).strip().lstrip("#?").split("&")
    for number, part in enumerate(parts, 1):
        written_key, _, written_value = part.partition("=")
        key = unquote_plus(written_key).strip().lower()
        value = unquote_plus(written_value.replace("%20", " ").strip())
        if number == len(parts):
            value = _without_punctuation(value)
        if (known is None or key in known) and value and keys.setdefault(key, value) != value:
            raise LinkError(Problem.LINK_KEY_TWICE, key=key)
    return keys


def write_keys(keys: Mapping[str, str]) -> str:
    """The inverse of `read_keys`. It writes nothing that looks like a chat app's damage."""
    given = [(key, value) for key, value in keys.items() if value]
    fragment = "&".join(f"{key}={_encode(value)}" for key, value in given)
    ends_in_punctuation = given and _without_punctuation(given[-1][1]) != given[-1][1]
    return fragment + "&" if ends_in_punctuation else fragment


def _encode(value: str) -> str:
    text = quote(value, safe=",:;[]", errors="replace")
    # The value %41 as %2541 would pass for an A that was encoded twice, so its 4 is encoded too.
    text = re.sub("(?<=%25)[0-9a-fA-F](?=[0-9a-fA-F])", lambda digit: f"%{ord(digit[0]):X}", text)
    # A browser makes %20 of stray spaces around a value, so those that are meant are written as +.
    return re.sub("^%20|%20$", "+", text)


def _as_written(fragment: str) -> str:
    """Undo HTML's escapes of `&`, and any further rounds of percent-encoding."""
    for _ in range(_MOST_ENCODINGS):
        fragment = _AMPERSAND.sub("&", fragment)
        if "=" not in fragment:
            fragment = unquote(fragment)
        elif _is_encoded_twice(fragment):
            fragment = fragment.replace("%25", "%")
    return _AMPERSAND.sub("&", fragment)


def _is_encoded_twice(fragment: str) -> bool:
    """Whether each % begins an encoded escape, but for those in punctuation after the link."""
    once = _ENCODED_ONCE.search(fragment)
    return not once or not unquote(fragment[once.start() :]).strip(_PUNCTUATION + "".join(_OPENERS))


def _without_punctuation(value: str) -> str:
    """The last value, less the end of the sentence that held the link. Paired brackets stay."""
    unpaired = {shut: value.count(shut) - value.count(opens) for shut, opens in _OPENERS.items()}
    end = len(value)
    for mark in reversed(value):
        if unpaired.get(mark, 0) > 0:
            unpaired[mark] -= 1
        elif mark not in _PUNCTUATION:
            break
        end -= 1
    return value[:end]


def position_from_keys(keys: Mapping[str, str]) -> Position:
    """The start that `board`, `first`, `setup` and `turn` describe, with `moves` played on it."""
    first, turn = read_side(keys, "first"), read_side(keys, "turn")
    board = parse_board(keys.get("board", "qubic"))
    start = parse_setup(board, keys.get("setup", "-"), first, turn)
    return play_moves(start, keys.get("moves", "-"))


def players_from_keys(keys: Mapping[str, str]) -> tuple[str, str]:
    """A person who is given no opponent gets the computer, but not for a seat or in analysis."""
    x = parse_player(keys.get("x", HUMAN))
    is_alone = x == HUMAN and "seat" not in keys and keys.get("page", "").lower() != "analysis"
    return x, parse_player(keys.get("o", "easy" if is_alone else HUMAN))


def result_from_keys(keys: Mapping[str, str]) -> str:
    """The result that the link states, as a record has it."""
    if "result" not in keys:
        return UNFINISHED
    if (result := _RESULTS.get(keys["result"].lower())) is None:
        raise LinkError(Problem.LINK_RESULT)
    return result


def result_key(result: str) -> str:
    """The inverse of `result_from_keys`: a value, or "" for an unfinished game."""
    return next((name for name, each in _RESULTS.items() if each == result), "")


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
