"""Rows of figures, as a table or as lines of JSON."""

import json
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from typing import Any

import typer


def print_rows(
    rows: Iterable[Mapping[str, Any]], label: str, as_json: bool, labels: int = 1
) -> None:
    """JSON goes out row by row. A table waits for the last row, or for Ctrl+C.

    Its first `labels` columns are aligned to the left.
    """
    from qubic.support.progress import progress_bar

    if as_json:
        for row in rows:
            typer.echo(json.dumps(row))
        return
    done: list[Mapping[str, Any]] = []
    try:
        with progress_bar(label) if label else nullcontext():
            done.extend(rows)
    finally:
        names = list(dict.fromkeys(name for row in done for name in row))
        lines = [names, *([_figure(row.get(name)) for name in names] for row in done)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines if done else ():
            cells = (
                cell.ljust(width) if column < labels else cell.rjust(width)
                for column, (cell, width) in enumerate(zip(line, widths, strict=True))
            )
            typer.echo("  ".join(cells).rstrip())


def _figure(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    if value is None:
        return ""
    return f"{value:,}" if type(value) is int else str(value)
