"""The brain's end: master as a Gomocup engine, for freestyle rules."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import version
from itertools import takewhile
from random import Random

from qubic.engine.agents.levels import make_level
from qubic.engine.budget import MOST_SECONDS, Budget, Limits
from qubic.engine.errors import QubicError, quote
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side, replay
from qubic.tools.arena.gomocup.points import (
    LINE_LENGTH,
    OPPONENTS,
    OWN,
    cell_at,
    read_numbers,
    read_point,
    write_point,
)

_SIDES = range(LINE_LENGTH, 21)
# A brain that overruns loses, so a turn stops this far short of its limit.
_SHARE_OF_A_TURN = 0.9
_SECONDS_IN_HAND = 0.02
_LEAST_SECONDS = 0.001
_TURNS_TO_ALLOW_FOR = 20
_WARMING_UP = Limits(nodes=50)


class _Field(Board):
    """The protocol requires 20x20, which is larger than a `Board` that a player may ask for."""

    def __init__(self, width: int, height: int) -> None:
        if width not in _SIDES or height not in _SIDES:
            raise QubicError(f"Each side of the board must be from {_SIDES[0]} to {_SIDES[-1]}.")
        vars(self).update(width=width, height=height, depth=1, k=LINE_LENGTH, gravity=False)


class Brain:
    """A command that is refused changes nothing."""

    def __init__(self) -> None:
        self._master, self._random = make_level("master"), Random()
        self._started: Board | None = None
        self._stones: dict[int, int] = {}
        self._info: dict[str, int] = {}

    def answers(self, lines: Iterable[str]) -> Iterator[str]:
        """The answer to each command that has one, until END."""
        commands = filter(None, (line.lstrip("\ufeff").strip() for line in lines))
        for line in commands:
            keyword, argument = _split(line)
            if keyword == "END":
                return
            try:
                if answer := self._obey(keyword, argument, commands):
                    yield answer
            except QubicError as error:
                yield f"ERROR {error}"

    def _obey(self, keyword: str, argument: str, following: Iterator[str]) -> str | None:
        match keyword:
            case "START":
                return self._start(_Field(*read_numbers(argument, 1) * 2))
            case "RECTSTART":
                return self._start(_Field(*read_numbers(argument, 2)))
            case "RESTART":
                return self._start(self._board)
            case "BEGIN":
                return self._move({})
            case "TURN":
                return self._move(_with(self._stones, self._cell(argument), OPPONENTS))
            case "BOARD":
                rows = list(takewhile(lambda row: row.upper() != "DONE", following))
                return self._move(self._read_stones(rows))
            case "TAKEBACK":
                if not self._stones.pop(self._cell(argument), None):
                    raise QubicError(f"There is no stone at {argument}.")
                return "OK"
            case "INFO":
                key, value = _split(argument)
                with suppress(QubicError):  # INFO is never answered.
                    [self._info[key.lower()]] = read_numbers(value, 1)
                return None
            case "ABOUT":
                return f'name="Qubic", version="{version("qubic")}"'
        return f"UNKNOWN {quote(keyword)} is not a command of this engine."

    @property
    def _board(self) -> Board:
        if self._started is None:
            raise QubicError("Send START first.")
        return self._started

    def _cell(self, text: str) -> int:
        return read_point(self._board, text)

    def _start(self, board: Board) -> str:
        """Starting isn't timed, so a short search builds the board's tables now."""
        self._started, self._stones = board, {}
        centre = board.index(board.width // 2, board.height // 2)
        self._choose(replay(board, [centre, centre + 1]), _WARMING_UP)
        return "OK"

    def _read_stones(self, rows: list[str]) -> dict[int, int]:
        stones: dict[int, int] = {}
        for row in rows:
            x, y, field = read_numbers(row, 3)
            if field not in (OWN, OPPONENTS):
                raise QubicError(f"The last number of {quote(row)} must be 1 or 2.")
            stones = _with(stones, cell_at(self._board, x, y), field)
        return stones

    def _move(self, stones: dict[int, int]) -> str:
        if rule := self._info.get("rule"):
            raise QubicError(f"This engine plays only freestyle, which is rule 0, not {rule}.")
        own, opponents = (
            sum(1 << cell for cell in stones if stones[cell] == field) for field in (OWN, OPPONENTS)
        )
        side = Side(len(stones) % 2)
        masks = (own, opponents) if side is Side.X else (opponents, own)
        move = self._choose(Position.set_up(self._board, masks, side), Limits(self._seconds()))
        self._stones = _with(stones, move, OWN)
        return write_point(self._board, move)

    def _choose(self, position: Position, limits: Limits) -> int:
        return self._master.choose(position, Budget(limits, time.perf_counter, self._random))

    def _seconds(self) -> float:
        info = self._info
        milliseconds = info.get("timeout_turn", 1000 * self._master.seconds)
        left = info.get("time_left", info.get("timeout_match"))
        if left is not None and info.get("timeout_match") != 0:
            milliseconds = min(milliseconds, left / _TURNS_TO_ALLOW_FOR)
        seconds = _SHARE_OF_A_TURN * milliseconds / 1000 - _SECONDS_IN_HAND
        return min(max(seconds, _LEAST_SECONDS), MOST_SECONDS)


def _split(line: str) -> tuple[str, str]:
    """The first word in capitals, and the rest."""
    first, _, rest = " ".join(line.split()).partition(" ")
    return first.upper(), rest


def _with(stones: dict[int, int], cell: int, field: int) -> dict[int, int]:
    if cell in stones:
        raise QubicError("That cell is already taken.")
    return stones | {cell: field}
