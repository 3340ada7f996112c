"""What `qubic lab` shows of a comparison: its progress and its rows. Ctrl+C ends it early."""

import json
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from math import log10

import typer
from rich.console import Console

from qubic.engine.lab.estimate import MOST, estimate
from qubic.engine.lab.method import Method
from qubic.engine.lab.run import Run
from qubic.engine.service.clock import Throttle
from qubic.tools.classroom.comparison import Comparison, Progress
from qubic.tools.rows import Row

_LONG_RUN = 2_000_000
"""Nodes: some seconds' work."""
_COUNTS = ("nodes", "cutoffs", "hits")


def compare(comparison: Comparison, on_row: Callable[[Row], None]) -> None:
    """The first Ctrl+C ends the search in good order. A second breaks out of a stuck one."""

    def stop(number: int, frame: object) -> None:
        comparison.interrupted = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = signal.signal(signal.SIGINT, stop)
    try:
        for row in comparison.run(partial(_watch, comparison)):
            on_row(row)
    except KeyboardInterrupt:
        comparison.interrupted = True
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _watch(comparison: Comparison, name: str, method: Method) -> Iterator[Progress]:
    expected = estimate(comparison.position, method)
    if min(expected, comparison.limits.nodes or expected) >= _LONG_RUN:
        size = f"{float(f'{expected:.1g}'):,.0f}"
        size = size if expected < 1e12 else f"10^{log10(expected):.0f}"
        about = "over" if expected >= MOST else "roughly"
        advice = "--depth shortens it, and Ctrl+C keeps the count so far"
        typer.echo(f"{name}: {about} {size} nodes to search. {advice}.", err=True)
    console, throttle = Console(stderr=True), Throttle(time.perf_counter, 0.125)
    with console.status(name) if console.is_terminal else nullcontext() as status:

        def show(so_far: Callable[[], Run]) -> None:
            if status and throttle.due():
                status.update(f"{so_far().nodes:,} nodes in {so_far().seconds:.0f} s")

        yield show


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
