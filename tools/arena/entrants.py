"""Who can play in a match or a tournament."""

import io
import marshal
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any

import cloudpickle

from qubic.engine.budget import Limits
from qubic.engine.errors import NotationError, QubicError
from qubic.engine.notation.players import parse_player
from qubic.engine.notation.text import squeeze
from qubic.engine.rules.board import Board
from qubic.tools.arena.movers import make_mover
from qubic.tools.arena.outsiders import Outsider, names_a_program
from qubic.tools.arena.peers import PEERS
from qubic.tools.arena.seat.protocol import Shipped
from qubic.tools.classroom.user_code import UserFunction, names_a_file

FUNCTION = "choose"

Player = str | UserFunction | Shipped | Outsider
"""Text is the name of one of our players, or of a peer."""


@dataclass(frozen=True)
class Entrant:
    name: str
    player: str | Path | Callable[..., Any]
    """Any text that `qubic match` takes, a file that has `choose`, or such a function."""

    def checked(self, board: Board) -> Player:
        """Raises `QubicError` if there is no such player. None of its code is run."""
        player = self.player
        if isinstance(player, Path):
            return UserFunction(player.expanduser().absolute(), FUNCTION)
        if not isinstance(player, str):
            return self._shipped()
        if names_a_program(player):
            return Outsider.named(player, board)
        if names_a_file(player):
            return UserFunction.named(player, FUNCTION)
        try:
            name = squeeze(player) if squeeze(player) in PEERS else parse_player(player)
        except NotationError as error:
            raise NotationError(
                f"{error} A match also takes {', '.join(PEERS)}, file.py:function, "
                "pipe:COMMAND and pbrain:COMMAND."
            ) from None
        make_mover(name, board, Limits(), seed=0)  # It refuses a board that a peer can't play.
        return name

    def _shipped(self) -> Shipped:
        if not callable(self.player):
            raise QubicError(f"{self.name} is not a player's name, a file or a function.")
        try:
            _Pickler(pickled := io.BytesIO()).dump(self.player)
        except Exception as error:
            raise QubicError(f"{self.name} can't be sent to its own process: {error}") from None
        return Shipped(pickled.getvalue(), tuple(map(str, sys.path)))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> object:
        """cloudpickle leaves out the name of a function's file, by which its lines are found."""
        if isinstance(value, CodeType):
            return marshal.loads, (marshal.dumps(value),)
        return super().reducer_override(value)
