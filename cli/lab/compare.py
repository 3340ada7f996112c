"""The work of `qubic lab`: run the searches, show them, and check them against minimax."""

import json
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, replace
from math import isclose, log10
from random import Random

import typer
from rich.console import Console

from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import QubicError
from qubic.engine.lab.estimate import MOST
from qubic.engine.lab.method import DEEPEST, Method
from qubic.engine.lab.run import Run, estimate, run
from qubic.engine.lab.table import ResultTable
from qubic.engine.notation.moves import move_name
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.service.clock import Throttle
from qubic.engine.student.checks import CheckedGame
from qubic.tools.classroom.student import load_guess, load_search
from qubic.tools.classroom.user_code import load_function, names_a_file
from qubic.tools.rows import Row

_LONG_RUN = 2_000_000
"""Nodes: some seconds' work."""
_COUNTS = ("nodes", "cutoffs", "hits")


class Comparison:
    """Searches of one position that differ only in their algorithm. Bad input fails at once."""

    def __init__(
        self, position: Position, algorithms: str, keys: dict[str, str], limits: Limits
    ) -> None:
        self._position, self._limits = position, limits
        self._evaluation = keys["eval"].strip() if names_a_file(keys["eval"].strip()) else None
        if self._evaluation:
            load_function(self._evaluation)
            keys = keys | {"eval": "none"}
        self._method = Method.from_keys(keys)
        self._entries = [self._entry(name, keys) for name in _names(algorithms)]
        self.rows: list[Row] = []
        self.verdicts: list[str] = []
        self.interrupted = False

    def _entry(self, name: str, keys: dict[str, str]) -> tuple[str, Method]:
        if not names_a_file(name):
            method = Method.from_keys(keys | {"algorithm": name})
            return method.algorithm, method
        load_function(name)
        if "table" in self._method.techniques:
            raise QubicError(f"--use table can't be added to {name}: it must keep its own table.")
        return name, replace(self._method, algorithm="minimax")

    def run(self, on_row: Callable[[Row], None]) -> None:
        """Fill `rows` and `verdicts`. A student's code is held to the textbook's minimax."""
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 8 * DEEPEST))
        plain = ("minimax", replace(self._method, algorithm="minimax", techniques=frozenset()))
        checked = bool(self._evaluation) or any(names_a_file(name) for name, _ in self._entries)
        with self._stopping_on_interrupt():
            truth = self._run(*plain) if checked else None
            for name, method in self._entries:
                known = truth if (name, method) == plain else None
                if self.interrupted and known is None:
                    continue
                result = known or self._run(name, method)
                row = _row(self._position.board, name, result)
                if truth is not None:
                    row["agrees"] = _agree(result, truth)
                    if known is None:
                        self.verdicts.append(_verdict(name, result, truth))
                self.rows.append(row)
                on_row(row)

    def _run(self, name: str, method: Method) -> Run:
        position, limits = self._position, self._limits
        expected = estimate(position, method)
        if min(expected, limits.nodes or expected) >= _LONG_RUN:
            size = f"{float(f'{expected:.1g}'):,.0f}"
            size = size if expected < 1e12 else f"10^{log10(expected):.0f}"
            about = "over" if expected >= MOST else "roughly"
            advice = "--depth shortens it, and Ctrl+C keeps the count so far"
            typer.echo(f"{name}: {about} {size} nodes to search. {advice}.", err=True)
        search = load_search(name) if names_a_file(name) else None
        guess = load_guess(self._evaluation) if self._evaluation else None
        game = CheckedGame(position, method, guess) if search or guess else None
        console, throttle = Console(stderr=True), Throttle(time.perf_counter, 0.125)
        with console.status(name) if console.is_terminal else nullcontext() as status:

            def show(so_far: Callable[[], Run]) -> None:
                if status and throttle.due():
                    status.update(f"{so_far().nodes:,} nodes in {so_far().seconds:.0f} s")

            budget = Budget(limits, time.perf_counter, Random(0), lambda: self.interrupted)
            return run(position, method, budget, show, game=game, search=search)

    @contextmanager
    def _stopping_on_interrupt(self) -> Iterator[None]:
        """The first Ctrl+C ends the search in good order. A second breaks out of a stuck one."""

        def stop(number: int, frame: object) -> None:
            self.interrupted = True
            signal.signal(signal.SIGINT, signal.default_int_handler)

        before = signal.signal(signal.SIGINT, stop)
        try:
            yield
        except KeyboardInterrupt:
            self.interrupted = True
        finally:
            signal.signal(signal.SIGINT, before)

    def table(self) -> ResultTable:
        columns = tuple(self.rows[0]) if self.rows else ()
        return ResultTable(columns, tuple(tuple(row.values()) for row in self.rows))


def _names(algorithms: str) -> list[str]:
    """Split at commas, and at spaces too, except in a file's name."""
    parts = [part.strip() for part in algorithms.split(",")]
    names = [name for part in parts for name in ([part] if names_a_file(part) else part.split())]
    if not names:
        raise QubicError("Name an algorithm: minimax, alphabeta or file.py:function.")
    return names


def _agree(result: Run, truth: Run) -> bool | None:
    if result.value is None or truth.value is None:
        return None
    return isclose(result.value, truth.value, rel_tol=0, abs_tol=1e-9)


def _verdict(name: str, result: Run, truth: Run) -> str:
    agrees = _agree(result, truth)
    if agrees is None:
        return f"{name} is unchecked: {'minimax' if result.finished else 'it'} was cut short."
    if agrees:
        return f"{name} agrees with minimax: the value is {truth.value:g}."
    return f"{name} disagrees with minimax: {result.value:g}, where minimax has {truth.value:g}."


def _row(board: Board, algorithm: str, result: Run) -> Row:
    move = None if result.move is None else move_name(board, result.move)
    seconds = round(result.seconds, 4)
    return {"algorithm": algorithm, **asdict(result), "move": move, "seconds": seconds}


def print_json(row: Row) -> None:
    typer.echo(json.dumps(row))


def print_table(rows: list[Row]) -> None:
    shown = [_readable(row) for row in rows]
    lines = [list(shown[0]), *(list(row.values()) for row in shown)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for name, *figures in lines:
        typer.echo("  ".join((name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]))))


def _readable(row: Row) -> Row:
    """A row for the table on screen, where a run cut short has its counts as "at least N"."""
    prefix = "" if row["finished"] else "at least "
    return {
        "algorithm": row["algorithm"],
        "move": row["move"] or "-",
        "value": "-" if row["value"] is None else f"{row['value']:g}",
        **{name: f"{prefix if row[name] else ''}{row[name]:,}" for name in _COUNTS},
        "seconds": f"{row['seconds']:.3f}",
    }
