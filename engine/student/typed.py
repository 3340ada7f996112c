"""Runs an evaluation that was typed in the page, and says what went wrong with it, and where.

Nothing here can stop that code or undo what it does. So its jobs are `UNTRUSTED`: see wire.py.
"""

import io
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from types import FrameType, ModuleType
from typing import Any

from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position
from qubic.engine.student.checks import checked_guess, line_of
from qubic.engine.student.supply import PublicGames

FILE, FUNCTION = "mine.py", "evaluate"
LONGEST_CODE = 20_000
MOST_PRINTED = 4_000
"""Both in characters."""

_LONGEST_MESSAGE = 200
_EXPLAINED = {
    RecursionError: Problem.CODE_RECURSED,
    MemoryError: Problem.CODE_OUT_OF_MEMORY,
    EOFError: Problem.CODE_READ_INPUT,
    SystemExit: Problem.CODE_EXITED,
}


@dataclass(frozen=True)
class Fault:
    cause: QubicError
    line: int | None = None
    position: Position | None = None
    """The one being evaluated, if the code got that far."""


class Faulted(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def check_length(code: str) -> None:
    if len(code) > LONGEST_CODE:
        raise QubicError(Problem.CODE_TOO_LONG, length=len(code), most=LONGEST_CODE)


class Printout(io.TextIOBase):
    """The first `MOST_PRINTED` characters. `on_line` hears when a line of them is complete."""

    def __init__(self, on_line: Callable[[], None]) -> None:
        self.text, self.cut = "", False
        self._on_line = on_line

    def write(self, text: str) -> int:
        if not self.cut:
            room = MOST_PRINTED - len(self.text)
            self.text += _printable(text[:room].expandtabs(4))[:room]
            self.cut = len(text) > room
            if self.cut or "\n" in text:
                self._on_line()
        return len(text)

    @contextmanager
    def as_console(self) -> Iterator[None]:
        """Take whatever is printed, and leave nothing to be read."""
        keyboard, sys.stdin = sys.stdin, io.StringIO()
        try:
            with redirect_stdout(self), redirect_stderr(self):
                yield
        finally:
            sys.stdin = keyboard


class TypedEvaluation:
    """A `Guess`. It raises only `Faulted`."""

    def __init__(self, code: str) -> None:
        module = sys.modules[FILE.removesuffix(".py")] = ModuleType(FILE.removesuffix(".py"))
        random.seed(0)  # so that a run repeats
        try:
            exec(compile(code, FILE, "exec", dont_inherit=True), vars(module))
        except BaseException as error:
            raise Faulted(Fault(_cause(error), line_of(error, FILE))) from None
        function = vars(module).get(FUNCTION)
        if not callable(function):
            raise Faulted(Fault(QubicError(Problem.CODE_LACKS_FUNCTION)))
        self._function: Callable[[object], object] = function

    def __call__(self, position: Position) -> float:
        game = PublicGames.at(position)
        try:
            returned = self._function(game)
        except BaseException as error:
            line = line_of(error, FILE) or self._first_line()
            raise Faulted(Fault(_cause(error), line, position)) from None
        try:
            return checked_guess(returned, FUNCTION)
        except Exception as error:
            cause = QubicError(Problem.CODE_RETURNED_NOTHING) if returned is None else _cause(error)
            raise Faulted(Fault(cause, self._returning_line(game), position)) from None

    def _first_line(self) -> int | None:
        code = getattr(self._function, "__code__", None)
        return code.co_firstlineno if code and code.co_filename == FILE else None

    def _returning_line(self, game: object) -> int | None:
        """Found by a second, watched call, since watching them all would slow the search."""
        line = self._first_line()

        def watch(frame: FrameType, event: str, value: Any) -> None:
            nonlocal line
            if event == "return" and frame.f_code.co_filename == FILE:
                line = frame.f_lineno

        with Printout(lambda: None).as_console(), suppress(BaseException):
            sys.setprofile(watch)
            try:
                self._function(game)
            finally:
                sys.setprofile(None)
        return line


def _cause(error: BaseException) -> QubicError:
    """Of our own types alone, since the page can't unpickle the student's."""
    if isinstance(error, QubicError) and isinstance(error.problem, Problem):
        return QubicError(error.problem, **error.details)
    if isinstance(error, ModuleNotFoundError) and error.name:
        return QubicError(Problem.CODE_LACKS_MODULE, name=_brief(error.name))
    if type(error) in _EXPLAINED:
        return QubicError(_EXPLAINED[type(error)])
    message = ""
    with suppress(Exception):
        said = error.problem if isinstance(error, QubicError) else error
        message = str(error.msg if isinstance(error, SyntaxError) else said)
    text = ": ".join(filter(None, [type(error).__name__, message.rstrip(".")]))
    return QubicError(Problem.CODE_RAISED, text=_brief(text))


def _brief(text: str) -> str:
    return _printable(" ".join(text[:_LONGEST_MESSAGE].split()))


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() or each == "\n" else "?" for each in text)
