"""The game's end of the line to the engine."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem
from qubic.engine.service.call import Job, News, Reply
from qubic.engine.service.wire import Message, pack, unpack
from qubic.game.host import Host

_IDS = count(1)
"""Shared, so that no client takes a late answer to an earlier one for its own."""


@dataclass(eq=False)
class Task:
    """A job that was asked for. It runs until it ends, is cancelled, or gives way to another."""

    running: bool = False
    _stop: Callable[[], None] = lambda: None

    def cancel(self) -> None:
        """Stop it, if it still runs. Its listeners hear no more."""
        if self.running:
            self._stop()


@dataclass(frozen=True)
class _Listeners:
    task: Task
    result: Callable[[Any], object]
    progress: Callable[[Any], object] | None
    error: Callable[[str], object]


class Client:
    """Runs one job at a time, and drops whatever arrives for an abandoned one."""

    def __init__(self, host: Host, warn: Callable[[str], None]) -> None:
        self._host, self._warn = host, warn
        self._id = 0
        self._listeners: _Listeners | None = None

    def ask(
        self,
        job: Job[News, Reply],
        on_result: Callable[[Reply], object],
        on_progress: Callable[[News], object] | None = None,
        on_error: Callable[[str], object] | None = None,
    ) -> Task:
        """Abandon the running job for this one. By default, an error is shown as a warning."""
        self._end()
        self._id = next(_IDS)
        task = Task(True, self.cancel)
        self._listeners = _Listeners(task, on_result, on_progress, on_error or self._warn)
        self._host.ask({"id": self._id, "body": pack(job)})
        return task

    def cancel(self) -> None:
        """Abandon whatever runs."""
        if self._listeners is not None:
            self._end()
            self._host.cancel()

    def deliver(self, message: Message) -> None:
        listeners = self._listeners
        if listeners is None or message.get("id") != self._id:
            return
        if message["kind"] == "progress":
            if listeners.progress:
                listeners.progress(unpack(message["body"]))
            return
        self._end()
        if message["kind"] == "error":
            died = "body" not in message
            error = QubicError(Problem.ENGINE_STOPPED) if died else unpack(message["body"])
            listeners.error(str(error))
        else:
            listeners.result(unpack(message["body"]))

    def _end(self) -> None:
        if self._listeners is not None:
            self._listeners.task.running = False
            self._listeners = None
