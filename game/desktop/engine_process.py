"""The engine in a process of its own, so that a search never holds up the window.

Each request carries a ticket. The ticket still wanted sits in shared memory, where a search reads
it at next to no cost; so cancelling leaves the process, and its tables, alive.
A student's code heeds no ticket, and its process is replaced instead: see `service/wire.py`.
"""

import ctypes
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Protocol

from qubic.engine.service.wire import Message

ATTEMPTS = 3
"""How many processes may die on one request before it is answered with an error."""
PATIENCE = 5.0
"""The seconds that an untrusted request may be silent for, once it has spoken."""

_UNTRUSTED_BYTES = 2**30

_SPAWN = multiprocessing.get_context("spawn")


class Engine(Protocol):
    """What runs in the process; see `qubic.engine.service.server.Service`."""

    def handle(
        self, request: Message, send: Callable[[Message], None], should_stop: Callable[[], bool]
    ) -> None: ...


def _new_service() -> Engine:
    # Only the engine's process pays for this import.
    from qubic.engine.service.server import Service

    return Service()


class EngineProcess:
    """Runs one request at a time. `new_engine` is called in the process, so it must pickle."""

    def __init__(
        self, new_engine: Callable[[], Engine] = _new_service, patience: float = PATIENCE
    ) -> None:
        self._new_engine, self._patience = new_engine, patience
        self._wanted = _SPAWN.RawValue(ctypes.c_int, 0)
        self._request: Message | None = None
        self._deaths = 0
        self._start()

    @property
    def pid(self) -> int | None:
        return self._process.pid

    def ask(self, request: Message) -> None:
        """Abandon any running request and start this one."""
        if self._request is not None or not request.get("untrusted"):
            self.cancel()
        self._spoilt, self._deadline = bool(request.get("untrusted")), math.inf
        self._request = request
        self._deaths = 0
        self._send_request()

    def cancel(self) -> None:
        """Abandon the running request. Nothing more is received from it."""
        self._wanted.value += 1
        self._request = None
        if self._spoilt:
            self._stop()
            self._start()

    def receive(self, timeout: float = 0) -> list[Message]:
        """Sleep until the engine speaks, for `timeout` seconds at most, and return what it said."""
        if self._request is None:
            time.sleep(timeout)
            return []
        messages: list[Message] = []
        try:
            while self._request is not None and self._pipe.poll(timeout):
                timeout = 0
                ticket, message = self._pipe.recv()
                if ticket != self._wanted.value:
                    continue
                messages.append(message)
                self._deadline = time.monotonic() + self._patience
                if message.get("kind") in ("result", "error"):
                    self._request = None
        except (EOFError, OSError):
            return messages + self._recover()
        if self._spoilt and self._request is not None and time.monotonic() > self._deadline:
            messages += self._recover()
        return messages

    def close(self) -> None:
        """End the process. It holds nothing that needs saving."""
        self._request = None
        self._stop()

    def _start(self) -> None:
        self._spoilt, self._deadline = False, math.inf
        self._pipe, far_end = _SPAWN.Pipe()
        self._process = _SPAWN.Process(
            target=_serve, args=(self._new_engine, far_end, self._wanted), daemon=True
        )
        # A terminal sends Ctrl+C to both processes. The new one inherits this deafness to it, and
        # so prints no traceback even while it is still loading.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
            far_end.close()

    def _stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _send_request(self) -> None:
        with suppress(OSError):  # `receive` meets the same broken pipe, and recovers.
            self._pipe.send((self._wanted.value, self._request))

    def _recover(self) -> list[Message]:
        """Replace a dead process, then ask again or give up."""
        untrusted = self._spoilt
        self._stop()
        self._start()
        self._deaths += 1
        if self._request is None:
            return []
        if self._deaths < ATTEMPTS and not untrusted:
            self._send_request()
            return []
        request, self._request = self._request, None
        return [{"id": request.get("id"), "kind": "error", "untrusted": untrusted}]


def _serve(new_engine: Callable[[], Engine], pipe: Connection, wanted: ctypes.c_int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    engine = new_engine()

    def answer(ticket: int, request: Message) -> None:
        if request.get("untrusted"):
            _cap_memory()
        if ticket == wanted.value:
            engine.handle(
                request,
                lambda message: pipe.send((ticket, message)),
                lambda: ticket != wanted.value,
            )

    with suppress(EOFError, ConnectionError):
        while True:
            answer(*pipe.recv())


def _cap_memory() -> None:
    """Only Linux holds a process to this. Elsewhere, `PATIENCE` bounds what it can take."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # It is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (_UNTRUSTED_BYTES, _UNTRUSTED_BYTES))


def _exit_with_parent() -> None:
    """Leave no search running after a window that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
