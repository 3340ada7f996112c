"""Has the engine try the student's code, and holds what came of it."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.evaluation import Findings, Trial, TryInMatch, TryMove, TryOnPosition
from qubic.engine.student.typed import check_length
from qubic.game.model.client import Client, Task
from qubic.game.screens.lab.evaluation.choices import Choices
from qubic.game.text import evaluation

_WHILE = re.compile(r"\s*while\b")
_MOST_SUSPECTS = 3


class Runner:
    """`on_end` hears when a run has ended by itself, well or badly."""

    def __init__(self, engine: Client, on_end: Callable[[], None]) -> None:
        self.found = Findings()
        self.trouble = ""
        """Why the last run failed."""
        self.marked_line: int | None = None
        self.stopped = False
        self._engine, self._on_end = engine, on_end
        self._task = Task()

    @property
    def running(self) -> bool:
        return self._task.running

    def start(self, code: str, position: Position, choices: Choices) -> None:
        self.forget()
        if too_long := why_too_long(code):
            self._fail(too_long)
            return
        given = code, position, choices.method
        if choices.mode == "match":
            job: Trial = TryInMatch(*given, choices.games, choices.seed)
        else:
            job = (TryMove if choices.code_moves_in(position) else TryOnPosition)(*given)
        self._task = self._engine.ask(job, self._end, self._hear, partial(self._die, code))

    def stop(self) -> None:
        """What was found so far stays."""
        self.stopped |= self.running
        self._task.cancel()

    def forget(self) -> None:
        self._task.cancel()
        self.found, self.trouble, self.marked_line, self.stopped = Findings(), "", None, False

    def code_changed(self) -> None:
        """The new code gets a new engine. The error and the printout stay, to be worked from."""
        self._engine.cancel()
        self.found = replace(self.found, theirs=None, ours=None, tally=None, reached=None)
        self.marked_line, self.stopped = None, False

    def _hear(self, found: Findings) -> None:
        self.found = found

    def _end(self, found: Findings) -> None:
        self.found = found
        if fault := found.fault:
            self.marked_line = fault.line
            self.trouble = evaluation.fault(str(fault.cause), fault.line, fault.position)
        self._on_end()

    def _die(self, code: str, why: str) -> None:
        """An engine that is ended from outside leaves no line, so the likely ones are named."""
        if why == str(QubicError(Problem.CODE_STOPPED)):
            lines = [at for at, line in enumerate(code.split("\n"), 1) if _WHILE.match(line)]
            why = evaluation.suspect_loops(why, lines if len(lines) <= _MOST_SUSPECTS else [])
            self.marked_line = lines[0] if len(lines) == 1 else None
        self._fail(why)

    def _fail(self, why: str) -> None:
        self.trouble = why
        self._on_end()


def why_too_long(code: str) -> str:
    try:
        check_length(code)
    except QubicError as error:
        return str(error)
    return ""
