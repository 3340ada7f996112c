"""Starts processes, and sees that none outlives this one, however this one ends.

A killed process can't tidy up, and a looping one can't be asked to. So this file also runs as a
small process of its own. It is told each process's id, and when its input closes, which the system
sees to, it kills those that are left.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from threading import Lock

import psutil

Process = subprocess.Popen[bytes]


class Closed(Exception):
    """The work is being stopped, so no more processes start."""


class Janitor:
    """Any thread may call it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._watcher = _start([sys.executable, "-P", __file__], subprocess.DEVNULL)
        self._is_closed = False

    def start(self, words: list[str], environment: Mapping[str, str] | None = None) -> Process:
        """A process with all three pipes. Pass it to `end` in the end."""
        with self._lock:
            if self._is_closed:
                raise Closed
            process = _start(words, subprocess.PIPE, environment)
            self._tell(process.pid)
        return process

    def end(self, process: Process) -> None:
        """Kill it and all that it started."""
        _kill_family(process.pid)
        with self._lock:
            if not self._is_closed:
                self._tell(-process.pid)
        process.wait()

    def close(self) -> None:
        """Kill every process that has not been ended."""
        with self._lock:
            self._is_closed = True
        self._watcher.communicate()

    def _tell(self, number: int) -> None:
        assert self._watcher.stdin
        self._watcher.stdin.write(b"%d\n" % number)
        self._watcher.stdin.flush()


def _start(words: list[str], output: int, environment: Mapping[str, str] | None = None) -> Process:
    """In a group of its own, a process is spared Ctrl+C, and can be ended with its orphans."""
    return subprocess.Popen(
        words,
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=output,
        env=environment,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _kill_family(pid: int) -> None:
    """Its descendants may have left its group, and its group may hold orphans."""
    family = []
    with suppress(psutil.Error):
        head = psutil.Process(pid)
        family = [head, *head.children(recursive=True)]
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # The group is empty.
            os.killpg(pid, signal.SIGKILL)
    for member in family:
        with suppress(psutil.Error):
            member.kill()


def _watch() -> None:
    living: set[int] = set()
    for number in map(int, sys.stdin):
        (living.add if number > 0 else living.discard)(abs(number))
    for pid in living:
        _kill_family(pid)


if __name__ == "__main__":
    _watch()
