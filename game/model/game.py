"""One game at one moment. It is held as text, so thousands can be listed without playing any."""

from __future__ import annotations

import os
from binascii import crc32
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from qubic.engine.notation.players import HUMAN
from qubic.engine.notation.record import (
    DRAWN,
    O_WINS,
    UNFINISHED,
    X_WINS,
    GameRecord,
    final_position,
    record_of,
)
from qubic.engine.rules.position import Position, Side

WINS = {Side.X: X_WINS, Side.O: O_WINS}
_WINNERS = {result: side for side, result in WINS.items()}

Line = tuple[str, ...]
"""A game's moves and then, if it is over, its result."""

_played_through = lru_cache(maxsize=32)(final_position)


class Score(NamedTuple):
    """The finished games of a series."""

    x: int = 0
    o: int = 0
    draws: int = 0


@dataclass(frozen=True)
class Game:
    record: GameRecord
    id: str = ""
    """The same on every device. A game has none until it is kept."""
    fork: int = 0
    """Tells apart, on this device, the versions of one game that have diverged."""
    declared: bool = False
    """Whether its result was stated, as by a resignation or a file, and not read off the board."""
    seat: Side | None = None
    """In a game by link, the one side that moves on this device."""
    sent: int = 0
    """In a game by link, how much of the line the friend may have seen."""
    earlier: Score = Score()  # noqa: RUF009 - a tuple
    """The series before this game."""
    seconds: int = 0
    undone: str = ""
    """The moves that Redo would play."""
    paused: bool = False
    took_back: bool = False
    hinted: bool = False
    imported: bool = False
    """Whether it came from a file, or as a link to a game that was already over."""
    touched: float = 0
    """When its line last changed, in seconds since 1970."""

    @classmethod
    def of(cls, position: Position, players: tuple[str, str]) -> Self:
        return cls(record_of(position, *players))

    @property
    def key(self) -> tuple[str, int]:
        return self.id, self.fork

    @property
    def recency(self) -> tuple[str, float]:
        return self.record.date.replace("?", "0"), self.touched

    @property
    def position(self) -> Position:
        """Raises `QubicError` if the moves were damaged in storage."""
        bare = self.record._replace(date="", xname="", oname="", result="", variations="")
        return _played_through(bare)

    @property
    def players(self) -> tuple[str, str]:
        return self.record.x, self.record.o

    @property
    def names(self) -> tuple[str, str]:
        return self.record.xname, self.record.oname

    @property
    def moves(self) -> list[str]:
        return self.record.moves.split()

    @property
    def line(self) -> Line:
        return (*self.moves, self.record.result) if self.is_over else tuple(self.moves)

    @property
    def is_over(self) -> bool:
        return self.record.result != UNFINISHED

    @property
    def winner(self) -> Side | None:
        return _WINNERS.get(self.record.result)

    @property
    def to_move(self) -> Side:
        return self.mover(len(self.moves))

    def mover(self, count: int) -> Side:
        """Whose turn it is after `count` moves."""
        first = Side[self.record.first]
        return first.other if count % 2 else first

    @property
    def resigner(self) -> Side | None:
        return None if self.winner is None or self.position.is_over else self.winner.other

    @property
    def actor(self) -> Side | None:
        """The side that acted last, by a move or by resigning."""
        if self.resigner is not None:
            return self.resigner
        return self.to_move.other if self.moves else None

    @property
    def own_sides(self) -> list[Side]:
        """Those that a person moves on this device."""
        if self.seat is not None:
            return [self.seat]
        return [side for side in Side if self.players[side] == HUMAN]

    @property
    def you(self) -> Side | None:
        """The side of the only person here, if it is their own game."""
        sides = self.own_sides
        return sides[0] if len(sides) == 1 and not self.imported else None

    @property
    def awaits_player(self) -> bool:
        return not self.is_over and self.to_move in self.own_sides

    @property
    def unsent(self) -> bool:
        """Whether the friend has yet to be sent the latest of a game by link."""
        return self.seat is not None and len(self.line) > self.sent

    @property
    def may_be_coached(self) -> bool:
        return self.seat is None or self.is_over

    @property
    def can_be_exported(self) -> bool:
        return bool(self.record.moves or self.record.setup)

    @property
    def score(self) -> Score:
        """The series, with this game counted if it is over."""
        x, o, draws = self.earlier
        result = self.record.result
        return Score(x + (result == X_WINS), o + (result == O_WINS), draws + (result == DRAWN))

    @property
    def is_blank(self) -> bool:
        """Whether nothing would be lost with it."""
        record = self.record
        content = record.setup, self.line, self.undone, *self.earlier, *self.names
        return self.seat is None and not any(content)

    @property
    def start(self) -> tuple[str, ...]:
        """All that is settled before the first move."""
        record = self.record
        return record.board, record.setup, record.first, record.x, record.o

    def continues(self, other: Game) -> bool:
        """Whether this is `other`, or a later state of it."""
        return self.start == other.start and self.line[: len(line := other.line)] == line

    def at(self, position: Position) -> Self:
        """The same game, with the board as in `position`."""
        moved = record_of(position, *self.players)
        record = self.record._replace(moves=moved.moves, result=moved.result)
        return replace(self, record=record, declared=False)

    def ended(self, result: str) -> Self:
        """Over before the board is, as after a resignation."""
        return replace(self, record=self.record._replace(result=result), declared=True)

    def named(self, x: str, o: str) -> Self:
        return replace(self, record=self.record._replace(xname=x, oname=o))

    def followed_by(self, start: Position) -> Game:
        """The next game of the series. Two friends who each begin it arrive at the same id."""
        game = Game.of(start, self.players).named(*self.names)
        by_link = self.seat is not None
        return replace(
            game, id=id_from(self.id) if by_link else "", seat=self.seat, earlier=self.score
        )


def new_id() -> str:
    return os.urandom(5).hex()


def id_from(text: str) -> str:
    """An id that is the same wherever it is worked out."""
    content = text.encode(errors="replace")
    return f"{crc32(content):08x}{crc32(content[::-1]) & 0xFFFF:04x}"
