"""The referee's end of a player's process."""

import json
import linecache
import os
import signal
import sys
from contextlib import suppress
from itertools import groupby
from math import inf
from pathlib import Path
from typing import Any

import psutil

from qubic.engine.errors import QubicError
from qubic.engine.rules.position import Position
from qubic.tools.arena.faults import Fault, Forfeit, Frame, Kind, printable
from qubic.tools.arena.janitor import Janitor
from qubic.tools.arena.program import Echo, Program
from qubic.tools.arena.seat.clock import TICK, Clock
from qubic.tools.arena.seat.protocol import (
    MOST_CALLS,
    Begin,
    Call,
    Finish,
    PlayOut,
    Request,
    read_calls,
    write_request,
)
from qubic.tools.classroom.user_code import is_users, read_source

_OCCUPANT = [sys.executable, "-P", "-m", "qubic.tools.arena.seat.occupant"]
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # so that a set of moves has the same order in every process
    "PYTHONIOENCODING": "utf-8:backslashreplace",
    # One core each: numpy would start a thread on every core, and the clock counts them all.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}
_SECONDS_FOR_LAST_WORDS = 5.0
_LONGEST_CAUSE = 400
_NAMELESS = ("<listcomp>", "<dictcomp>", "<setcomp>", "<genexpr>", "<lambda>")
_MEGABYTES_OF_CODE = 64
"""Python and its libraries are in memory too, beside the player's data."""


class Seat:
    """A process that plays one game after another. A `Forfeit` from any method has closed it."""

    def __init__(self, janitor: Janitor, echo: Echo | None) -> None:
        self._ours: str | None = None
        self._program = Program(janitor, _OCCUPANT, os.environ | _ENVIRONMENT, echo)
        try:
            # On Windows, the process that was started is only a launcher.
            self._process = psutil.Process(json.loads(self._program.listen(None) or "")["pid"])
        except (EOFError, ValueError, psutil.Error):
            self.close()
            remark = "".join(self._program.remarks[-1:])
            raise QubicError(f"A player's process failed to start. {remark}") from None

    def begin(self, game: Begin) -> None:
        """Load the player afresh."""
        self._terms, self._ours = game.terms, game.player if isinstance(game.player, str) else None
        self._program.forget_remarks()
        seconds = game.terms.load_seconds
        self._ask(game, seconds, f"It was still loading after {seconds:g} s.")

    def move(self, position: Position) -> int:
        seconds = self._terms.seconds
        allowed = seconds + self._terms.grace
        late = f"It was still here after {allowed:g} s, and a move may take {seconds:g} s."
        return int(self._ask(tuple(position.moves), allowed, late)["move"])

    def play_out(self, game: PlayOut) -> Position:
        self._ours, position = f"{game.a[0]} or {game.b[0]}", game.fixture.opening
        for cell in self._ask(game, inf, "")["moves"][len(position.moves) :]:
            position = position.play(cell)
        return position

    def finish(self) -> bool:
        """End the game, and say whether the process is fit for another."""
        if self._ours:
            return True
        with suppress(Forfeit):
            return bool(self._ask(Finish(), self._terms.load_seconds, "")["tidy"])
        return False

    def close(self) -> None:
        self._program.close()

    def _ask(self, request: Request, seconds: float, late: str) -> dict[str, Any]:
        """Our own players keep their own time, so they are never late."""
        lines: list[str] = []
        self._is_loading = isinstance(request, Begin)
        with suppress(EOFError, psutil.Error):
            clock = Clock(self._process)
            self._program.send(write_request(request))
            while (line := self._program.listen(TICK)) or self._program.is_running:
                if line and line.startswith("{"):
                    reply: dict[str, Any] = json.loads(line)
                    if "kind" in reply:
                        raise self._forfeit(Kind(reply["kind"]), reply["cause"], lines)
                    return reply
                if line:
                    lines.append(line)
                elif not self._ours:
                    clock.tick()
                    self._enforce(clock.seconds > seconds, late)
        raise self._forfeit(Kind.EXIT, self._program.departure(_SECONDS_FOR_LAST_WORDS), lines)

    def _enforce(self, is_late: bool, late: str) -> None:
        megabytes = self._terms.megabytes
        if is_late:
            kind, cause = Kind.TIME, late
        elif self._process.memory_info().rss > (megabytes + _MEGABYTES_OF_CODE) << 20:
            kind, cause = Kind.MEMORY, f"It needed more than {megabytes:,} MB of memory."
        else:
            return
        if sys.platform != "win32":
            self._process.send_signal(signal.SIGUSR1)  # It writes where it is, and dies.
            self._program.departure(_SECONDS_FOR_LAST_WORDS)
        raise self._forfeit(kind, cause, [])

    def _forfeit(self, kind: Kind, cause: str, lines: list[str]) -> Forfeit | QubicError:
        if self._ours:  # That is no result, and must not pass for one.
            return QubicError(f"{self._ours} failed. {cause}")
        frames = _frames(read_calls(lines + self._program.close()))
        printed = "\n".join(self._program.remarks)
        cause = printable(" ".join(cause.split()), _LONGEST_CAUSE)
        return Forfeit(Fault(kind, cause, frames, printed, self._is_loading))


def _frames(calls: list[Call]) -> tuple[Frame, ...]:
    """The user's last calls. A comprehension or a lambda counts as the function that it is in."""
    named: list[Call] = []
    for call in reversed(calls):
        is_inner = call.function in _NAMELESS and named and named[-1].file == call.file
        if is_users(call.file):
            named.append(call._replace(function=named[-1].function) if is_inner else call)
    return tuple(map(_frame, [call for call, _ in groupby(named)][-MOST_CALLS:]))


def _frame(call: Call) -> Frame:
    """The line is looked up here, since only this process has a notebook's cells."""
    path, name = Path(call.file), f"{call.function}()"  # A cell's file is made up.
    lines = linecache.getlines(call.file)
    with suppress(OSError, QubicError):
        lines, name = read_source(path).split("\n"), path.name
    code = "".join(lines[call.line - 1 : call.line]).strip()
    return Frame(printable(name), call.line, printable(call.function), printable(code))
