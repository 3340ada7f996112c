"""Who can play in a match or a tournament."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qubic.engine.budget import Limits
from qubic.engine.errors import NotationError
from qubic.engine.notation.players import parse_player
from qubic.engine.notation.text import squeeze
from qubic.engine.rules.board import Board
from qubic.tools.arena.movers import make_mover
from qubic.tools.arena.outsiders import Outsider, names_a_program
from qubic.tools.arena.peers import PEERS
from qubic.tools.arena.seat.protocol import Shipped
from qubic.tools.arena.shipping import shipped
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
            return shipped(self.name, player)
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
