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
        self._untrusted = False
        """Whether the engine has been given a student's code since the last cancellation."""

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
        self._untrusted = job.UNTRUSTED
        self._host.ask({"id": self._id, "body": pack(job), "untrusted": job.UNTRUSTED})
        return task

    def cancel(self) -> None:
        """Abandon whatever runs. An engine that has run a student's code gives way to a new one."""
        if self._listeners is not None or self._untrusted:
            self._untrusted = False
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
            untrusted = message.get("untrusted")
            death = QubicError(Problem.CODE_STOPPED if untrusted else Problem.ENGINE_STOPPED)
            error = unpack(message["body"]) if "body" in message else death
            listeners.error(str(error))
        else:
            listeners.result(unpack(message["body"]))

    def _end(self) -> None:
        if self._listeners is not None:
            self._listeners.task.running = False
            self._listeners = None
