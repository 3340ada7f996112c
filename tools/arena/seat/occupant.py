"""The program in a player's process. It answers the requests in `protocol`."""

import faulthandler
import json
import os
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, NoReturn

from qubic.engine.agents.match import Mover, play_out
from qubic.engine.budget import Limits
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, replay
from qubic.tools.arena.seat.protocol import Begin, Finish, PlayOut, Request, read_request
from qubic.tools.arena.seat.user import Misplay, UsersPlayer


class _Occupant:
    _position: Position

    def __init__(self) -> None:
        """Move the pipes out of the way of `print` and `input`, even in C or in a child."""
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "w", encoding="ascii")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        self._pid, self._leave = os.getpid(), os._exit
        self._user = UsersPlayer()
        self._mover: Mover = self._user.move
        self._seconds: float | None = None

    def serve(self) -> NoReturn:
        faulthandler.enable(self._replies, all_threads=False)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, self._replies, all_threads=False, chain=True)
        os._exit = self._exit_with_a_trace
        self._say(json.dumps({"pid": self._pid}))
        for line in self._requests:
            try:
                self._say(json.dumps(self._answer(read_request(line))))
            except BaseException as error:
                fault = error if isinstance(error, Misplay) else self._user.explain(error)
                reply = json.dumps({"kind": fault.kind, "cause": fault.cause})
                self._say(*map(str, fault.calls), reply)
        self._leave(0)

    def _answer(self, request: Request) -> dict[str, Any]:
        if isinstance(request, Begin):
            self._begin(request)
            return {}
        if isinstance(request, Finish):
            return {"tidy": self._finish()}
        if isinstance(request, PlayOut):
            return {"moves": _played_out(request).moves}
        for cell in request[len(self._position.moves) :]:
            self._position = self._position.play(cell)
        self._trace_after(self._seconds)
        return {"move": self._mover(self._position)}

    def _begin(self, game: Begin) -> None:
        terms, self._position = game.terms, _start(game.board)
        if isinstance(game.player, str):
            self._mover = _our_mover(game.player, terms.limits, game.board, game.seed)
        else:
            self._seconds = terms.seconds + terms.grace
            self._trace_after(terms.load_seconds)
            self._user.load(game.player, game.seed, terms)

    def _finish(self) -> bool:
        """Whether the player has left nothing running."""
        self._user.forget()
        if sys.platform != "win32":
            signal.alarm(0)  # The player's own timer must not go off in its next game.
        return threading.active_count() == 1 and not _has_children()

    def _trace_after(self, seconds: float | None) -> None:
        if sys.platform == "win32" and seconds:  # There, no signal can ask where it is stuck.
            faulthandler.dump_traceback_later(seconds, file=self._replies)

    def _say(self, *lines: str) -> None:
        if os.getpid() != self._pid:  # The player has forked, and both halves have returned.
            self._leave(0)
        if sys.platform == "win32":
            faulthandler.cancel_dump_traceback_later()
        with suppress(ValueError, OSError):  # The player may have closed it.
            sys.__stderr__.flush()  # type: ignore[union-attr]
        self._replies.write("".join(f"{line}\n" for line in lines))
        self._replies.flush()

    def _exit_with_a_trace(self, status: int) -> NoReturn:
        if os.getpid() == self._pid:
            faulthandler.dump_traceback(self._replies, all_threads=False)
        self._leave(status)


@cache
def _start(board: Board) -> Position:
    """The board's tables are made here, once, and on nobody's time."""
    start = Position(board)
    start.play(start.legal_moves()[0])
    return start


def _our_mover(name: str, limits: Limits, board: Board, seed: int) -> Mover:
    from qubic.tools.arena.movers import make_mover  # A user's player needn't wait for the engine.

    return make_mover(name, _start(board).board, limits, seed)


def _played_out(game: PlayOut) -> Position:
    board, seed = game.fixture.opening.board, game.fixture.seed
    a, b = _our_mover(*game.a, board, seed), _our_mover(*game.b, board, seed ^ 1)
    opening = replay(_start(board).board, game.fixture.opening.moves)
    return play_out(replace(game.fixture, opening=opening), a, b)


def _has_children() -> bool:
    """Windows can't say so cheaply. There, they run until this process is ended."""
    if sys.platform != "win32":
        with suppress(ChildProcessError):
            os.waitpid(-1, os.WNOHANG)
            return True
    return False


if __name__ == "__main__":
    _Occupant().serve()
