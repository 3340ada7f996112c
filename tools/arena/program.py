"""Somebody else's program, spoken to a line at a time. It may do anything, and is always ended."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread, current_thread, main_thread
from typing import IO

from qubic.engine.errors import QubicError, quote

_LONGEST_LINE = 4096
_LONGEST_REMARK = 200
_LINES_KEPT = 256
"""A program that writes more than this unasked has to wait, and can't fill the memory."""
_SECONDS_TO_LEAVE = 1.0
_ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class Forfeit(Exception):
    """A program has lost the game by its conduct. The text says what it did."""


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
    """A running program. Threads serve its pipes, so that only `receive` ever waits for it."""

    def __init__(self, words: list[str]) -> None:
        pipe = subprocess.PIPE
        try:
            # In a group of its own, it is spared Ctrl+C, and can be ended with all that it starts.
            process = subprocess.Popen(
                words, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise QubicError(f"The program {words[0]} can't be run: {error.strerror}.") from None
        self._process = process
        self._questions: Queue[str | None] = Queue()
        self._answers: Queue[str | None] = Queue(_LINES_KEPT)
        self._remarks: deque[str] = deque(maxlen=1)
        self._has_ended = False
        self._listener = Thread(target=self._read_remarks, args=[process.stderr], daemon=True)
        self._listener.start()
        Thread(target=self._read_answers, args=[process.stdout], daemon=True).start()
        Thread(target=self._write, args=[process.stdin], daemon=True).start()

    def send(self, text: str) -> None:
        self._questions.put(text)

    def receive(self, seconds: float, skip: Callable[[str], bool] = lambda line: False) -> str:
        """The next line that is neither blank nor skipped. Raises `Forfeit` if none comes."""
        deadline = time.monotonic() + seconds
        with suppress(Empty):
            while (left := deadline - time.monotonic()) > 0:
                if (line := self._answers.get(timeout=left)) is None:
                    self._has_ended = True
                    raise self._forfeit(self._departure())
                if not skip(line):
                    return line
        raise self._forfeit(f"It gave no answer in {seconds:g} s.")

    def unasked(self) -> str | None:
        """A line that it has written already, before the next question."""
        with suppress(Empty):
            if (line := self._answers.get_nowait()) is not None:
                return line
            self._answers.put(None)
        return None

    def dismiss(self) -> None:
        """Close its input, and give it a moment to leave by itself."""
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_LEAVE)

    def kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):  # The group is empty.
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        """Kill it, and let the threads finish."""
        self.kill()
        self._process.wait()
        self._questions.put(None)
        with suppress(Empty):
            while not self._has_ended:
                self._has_ended = self._answers.get(timeout=_SECONDS_TO_LEAVE) is None

    def _departure(self) -> str:
        try:
            status = self._process.wait(_SECONDS_TO_LEAVE)
        except subprocess.TimeoutExpired:
            return "It closed its output."
        self._listener.join(_SECONDS_TO_LEAVE)
        if status < 0:
            return f"It was ended by signal {-status}."
        return f"It exited with status {status}."

    def _forfeit(self, cause: str) -> Forfeit:
        remarks = (f" Its last error line: {printable(line)}" for line in self._remarks.copy())
        return Forfeit(cause + "".join(remarks))

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # If it has gone, `receive` finds that out.
            for text in iter(self._questions.get, None):
                pipe.write(text.encode())
                pipe.flush()

    def _read_answers(self, pipe: IO[bytes]) -> None:
        for line in _lines(pipe):
            self._answers.put(line)
        self._answers.put(None)

    def _read_remarks(self, pipe: IO[bytes]) -> None:
        for line in _lines(pipe):
            self._remarks.append(line)


def printable(line: str) -> str:
    """A program's line, fit to show in a terminal."""
    return "".join(filter(str.isprintable, line[:_LONGEST_REMARK]))


@contextmanager
def running(words: list[str]) -> Iterator[Program]:
    """The program, which outlives neither the block nor a signal that ends this process."""
    program: Program | None = None
    held: list[int] = []

    def on_signal(number: int, frame: object) -> None:
        if program is None:
            held.append(number)
            return
        program.kill()
        signal.signal(number, earlier[number])
        signal.raise_signal(number)

    earlier = {
        int(number): signal.getsignal(number)
        for number in _ENDING_SIGNALS
        if current_thread() is main_thread() and signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        for number in earlier:
            signal.signal(number, on_signal)
        program = Program(words)
        while held:
            on_signal(held.pop(), None)
        yield program
        program.dismiss()
    finally:
        if program is not None:
            program.close()
        for number, handler in earlier.items():
            signal.signal(number, handler)
        for number in held:
            signal.raise_signal(number)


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
