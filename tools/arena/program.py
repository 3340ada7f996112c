"""Somebody else's program, spoken to a line at a time. It may do anything, and is always ended."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from typing import IO

from qubic.engine.errors import QubicError, quote
from qubic.tools.arena.faults import Forfeit, printable
from qubic.tools.arena.janitor import Janitor

_LONGEST_LINE = 4096
_LINES_KEPT = 256
"""A program that writes more than this unasked has to wait, and can't fill the memory."""
_REMARK_BYTES_KEPT = 1024
_REMARK_BYTES_ECHOED = 65_536
_SECONDS_TO_LEAVE = 1.0

Echo = Callable[[str], None]


def split_command(command: str) -> list[str]:
    """The program's path and its arguments. Quotes group words, but there is no shell."""
    reader = shlex.shlex(command, posix=True)
    reader.whitespace_split, reader.commenters = True, ""
    if sys.platform == "win32":
        reader.escape = ""
    try:
        words = list(reader)
    except ValueError as error:
        raise QubicError(f"The command {quote(command)} can't be read: {error}.") from None
    if not words:
        raise QubicError("Name a command after the colon, as in pipe:./engine.")
    if not (path := shutil.which(os.path.expanduser(words[0]))):  # noqa: PTH111 - Path drops "./"
        fault = "can't be run" if Path(words[0]).exists() else "was not found"
        raise QubicError(f"The program {words[0]} {fault}.")
    return [path, *words[1:]]


class Program:
    """A running program. Threads serve its pipes, so that only `listen` ever waits for it.

    Its remarks are what it writes to standard error. `echo` hears the first of them.
    """

    def __init__(
        self,
        janitor: Janitor,
        words: list[str],
        environment: Mapping[str, str] | None = None,
        echo: Echo | None = None,
    ) -> None:
        try:
            process = janitor.start(words, environment)
        except OSError as error:
            raise QubicError(f"The program {words[0]} can't be run: {error.strerror}.") from None
        self._janitor, self._process, self._echo = janitor, process, echo
        self._questions: Queue[str | None] = Queue()
        self._answers: Queue[str | None] = Queue(_LINES_KEPT)
        self._remarks = b""
        self._has_ended = self._is_closed = False
        self._listener = Thread(target=self._read_remarks, args=[process.stderr], daemon=True)
        self._listener.start()
        Thread(target=self._read_answers, args=[process.stdout], daemon=True).start()
        Thread(target=self._write, args=[process.stdin], daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    @property
    def remarks(self) -> list[str]:
        """The last few lines. They are complete once it is closed."""
        return _shown(self._remarks)

    def forget_remarks(self) -> None:
        self._remarks = b""

    def send(self, text: str) -> None:
        self._questions.put(text)

    def listen(self, seconds: float | None) -> str | None:
        """The next line that isn't blank, or None if none comes in time. `EOFError` at the end."""
        if not self._has_ended:
            try:
                line = self._answers.get(timeout=seconds)
            except Empty:
                return None
            if line is not None:
                return line
        self._has_ended = True
        raise EOFError

    def receive(self, seconds: float, skip: Callable[[str], bool] = lambda line: False) -> str:
        """The next line that is neither blank nor skipped. Raises `Forfeit` if none comes."""
        deadline = time.monotonic() + seconds
        try:
            while (left := deadline - time.monotonic()) > 0:
                if (line := self.listen(left)) is not None and not skip(line):
                    return line
            cause = f"It gave no answer in {seconds:g} s."
        except EOFError:
            cause = self.departure()
        self.close()
        remark = "".join(f" Its last error line: {line.strip()}" for line in self.remarks[-1:])
        raise Forfeit(cause + remark)

    def unasked(self) -> str | None:
        """A line that it has written already, before the next question."""
        with suppress(EOFError):
            return self.listen(0)
        return None

    def departure(self, seconds: float = _SECONDS_TO_LEAVE) -> str:
        """Wait for it to end, and say how it did."""
        try:
            status = self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return "It closed its output."
        if status < 0:
            return f"It was ended by signal {-status} ({signal.strsignal(-status)})."
        return f"It exited with status {status}."

    def dismiss(self) -> None:
        """Close its input, and give it a moment to leave by itself."""
        self._questions.put(None)
        self.departure()

    def close(self) -> list[str]:
        """Kill it and let the threads finish. Returns the first of the lines that went unread."""
        if self._is_closed:
            return []
        self._is_closed = True
        self._janitor.end(self._process)
        self._questions.put(None)
        unread = []
        with suppress(EOFError):
            while (line := self.listen(_SECONDS_TO_LEAVE)) is not None:
                unread.append(line)
        self._listener.join(_SECONDS_TO_LEAVE)
        return unread[:_LINES_KEPT]

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # If it has gone, `listen` finds that out.
            for text in iter(self._questions.get, None):
                pipe.write(text.encode())
                pipe.flush()

    def _read_answers(self, pipe: IO[bytes]) -> None:
        for line in _lines(pipe):
            self._answers.put(line)
        self._answers.put(None)

    def _read_remarks(self, pipe: IO[bytes]) -> None:
        room = _REMARK_BYTES_ECHOED
        with pipe:
            while chunk := os.read(pipe.fileno(), _REMARK_BYTES_ECHOED):
                self._remarks = (self._remarks + chunk)[-_REMARK_BYTES_KEPT:]
                if self._echo and room > 0:
                    self._echo("\n".join(_shown(chunk[:room])))
                    room -= len(chunk)


def _shown(remarks: bytes) -> list[str]:
    lines = remarks.decode("utf-8", "replace").splitlines()
    return [printable(line) for line in lines if line.strip()]


def _lines(pipe: IO[bytes]) -> Iterator[str]:
    """Those that aren't blank, each as soon as its CR or LF comes. A long one is cut."""
    rest = b""
    with pipe:
        while chunk := os.read(pipe.fileno(), _LONGEST_LINE):
            *lines, rest = re.split(rb"[\r\n]", rest[:_LONGEST_LINE] + chunk)
            yield from filter(None, map(_decode, lines))
    yield from filter(None, [_decode(rest)])


def _decode(line: bytes) -> str:
    return line.decode("utf-8-sig", "replace").strip()
