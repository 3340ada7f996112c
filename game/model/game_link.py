"""A game as the fragment of an address: `board=qubic&x=human&o=hard&id=9f2c&moves=1a1,2b2`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from qubic.engine.notation.link import (
    POSITION_KEYS,
    LinkError,
    players_from_keys,
    position_from_keys,
    position_keys,
    read_keys,
    read_side,
    result_from_keys,
    result_key,
    write_keys,
)
from qubic.engine.notation.players import HUMAN, clean_name
from qubic.engine.notation.record import GameRecord, start_position
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Side
from qubic.game.model.game import Game, Score

LONGEST_ID = 64
ID = re.compile(rf"[A-Za-z0-9_-]{{1,{LONGEST_ID}}}")

GAME_KEYS = POSITION_KEYS | {"x", "o", "id", "seat", "xname", "oname", "series", "result"}
_SERIES = re.compile(r"([0-9]{1,9})-([0-9]{1,9})-([0-9]{1,9})")


def read_link(fragment: str) -> Game | None:
    """The game in a fragment, or None if it has none of a game's keys."""
    keys = read_keys(fragment, GAME_KEYS)
    if not keys:
        return None
    players = players_from_keys(keys)
    game = Game.of(position_from_keys(keys), players)
    game = game.named(*(clean_name(keys.get(key, "")) for key in ("xname", "oname")))
    if "id" in keys and not ID.fullmatch(keys["id"]):
        raise LinkError(Problem.LINK_ID, longest=LONGEST_ID)
    game = replace(game, id=keys.get("id", ""), seat=_seat(keys, game), earlier=_series(keys))
    return _with_result(game, result_from_keys(keys)) if "result" in keys else game


def write_link(game: Game) -> str:
    """The fragment that opens `game`. It ends in the id or the moves, never in a name."""
    record = game.record
    return write_keys(
        {"board": record.board, "x": record.x, "o": record.o}
        | _start_keys(record.board, record.first, record.setup)
        | {
            "xname": record.xname,
            "oname": record.oname,
            "series": "-".join(map(str, game.earlier)) if any(game.earlier) else "",
            "result": result_key(record.result) if game.declared else "",
            "seat": "" if game.seat is None else game.seat.name.lower(),
            "id": game.id,
            "moves": record.moves.replace(" ", ","),
        }
    )


def link_for_friend(game: Game) -> str:
    assert game.seat is not None
    return write_link(replace(game, seat=game.seat.other))


def review_link(game: Game) -> str:
    return f"page=review&{write_link(game)}"


def export_link(game: Game, variations: str = "") -> str:
    """A kept game needs no `variations`, since its id finds them."""
    return f"{write_keys({'page': 'export', 'variations': variations})}&{write_link(game)}"


def analysis_link(game: Game, at: int) -> str:
    """It shows `at` moves, and its id finds the variations that are kept with the game."""
    keys = position_keys(game.position) | {"id": game.id, "at": str(at)}
    return write_keys({"page": "analysis"} | keys)


def record_analysis_link(record: GameRecord) -> str:
    """For a game that is not kept, so the link carries its variations."""
    keys = {"page": "analysis", "variations": record.variations}
    return write_keys(keys | position_keys(Game(record).position))


@lru_cache(maxsize=64)
def _start_keys(board: str, first: str, setup: str) -> dict[str, str]:
    return position_keys(start_position(GameRecord(board, "", "", first, setup, "", "", "")))


def _seat(keys: Mapping[str, str], game: Game) -> Side | None:
    seat = read_side(keys, "seat")
    if seat is not None and game.players != (HUMAN, HUMAN):
        raise LinkError(Problem.LINK_SEAT_AGAINST_COMPUTER)
    return seat


def _series(keys: Mapping[str, str]) -> Score:
    if not (match := _SERIES.fullmatch(keys.get("series", "0-0-0"))):
        raise LinkError(Problem.LINK_SERIES)
    return Score(*map(int, match.groups()))


def _with_result(game: Game, result: str) -> Game:
    if game.is_over and game.record.result != result:
        raise LinkError(Problem.WRONG_RESULT, given=result, actual=game.record.result)
    return game.ended(result)
