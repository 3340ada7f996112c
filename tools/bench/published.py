"""Benchmarks on published test sets, which are not part of the project."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.notation.text import tidy
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.move import ChooseMove
from qubic.engine.service.server import Service
from qubic.engine.solve.oracle import Oracle
from qubic.tools.rows import Row

_TOO_HARD = ("qubic", "connect4", "6x6-k4-gravity")
_SECONDS_FOR_A_VALUE = 60


def records(path: Path, fields: int, separator: str | None, limit: int | None) -> list[list[str]]:
    """The first `fields` fields of each line, or of `limit` lines spread evenly over the file."""
    lines = []
    for number, line in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        if tidy(line):
            lines.append([tidy(field) for field in line.split(separator)[:fields]])
            if len(lines[-1]) < fields:
                raise QubicError(f"Line {number} of {path} should have {fields} fields.")
    if not lines:
        raise QubicError(f"{path} is empty.")
    return lines[:: max(1, len(lines) // limit)][:limit] if limit else lines


def forced(data: Path, limit: int | None) -> Iterator[Row]:
    """master attacks in each position, against a defender who blocks."""
    rows = records(data / "qubic" / "forced-wins.tsv", 2, "\t", limit)
    service, won, times = Service(), 0, []
    for moves, listed in rows:
        position = parse_position(NAMED_BOARDS["qubic"], moves)
        attacker, made = position.to_move, 0
        while not position.is_over:
            if position.to_move is attacker:
                found = service.run(ChooseMove(position, "master", seed=1))
                times.append(found.effort.seconds)
                position, made = position.play(found.move), made + 1
            else:
                urgent = position.threats(attacker.other) + position.threats(attacker)
                position = position.play((urgent or position.legal_moves())[0])
        won += position.winner is attacker and listed.isdecimal() and made <= int(listed)
    yield {
        "positions": len(rows),
        "won in time": won,
        "mean ms": 1000 * sum(times) / len(times),
        "slowest ms": 1000 * max(times),
    }


def values(data: Path, limit: int | None) -> Iterator[Row]:
    """The value of each empty board, by search."""
    _, *found = records(data / "known-values.tsv", 2, "\t", None)
    for name, known in found[:limit]:
        board = parse_board(name)
        if board.name not in _TOO_HARD:
            budget = Budget(Limits(_SECONDS_FOR_A_VALUE), time.perf_counter, Random(0))
            proved = Oracle(books=False).value(Position(board), budget).value.value
            row = {"board": name, "known": known, "proved": proved}
            yield row | {"nodes": budget.nodes, "seconds": budget.seconds}
