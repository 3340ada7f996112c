"""How many of a published set of gomoku problems the solver wins in a second."""

import gc
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from qubic.engine.budget import Budget, Limits
from qubic.engine.notation.moves import parse_position
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Value
from qubic.tools.bench.published import records
from qubic.tools.rows import Row

_TUNING = 80
"""The search's settings were chosen on this many problems, from the top of the file."""


def threats(data: Path, limit: int | None) -> Iterator[Row]:
    """Each problem gets empty tables and a second of processor time."""
    problems = [moves for (moves,) in records(data / "gomoku" / "threat-wins.txt", 1, "\t", None)]
    for name, part in (("tuning", problems[:_TUNING]), ("held back", problems[_TUNING:])):
        if results := [_attempt(moves) for moves in part[:limit]]:
            values = [value for value, _ in results]
            yield {
                "set": name,
                "problems": len(results),
                "won in 1 s": values.count(Value.WIN),
                "percent": 100 * values.count(Value.WIN) / len(results),
                "proved lost": values.count(Value.LOSS),
                "median ms": 1000 * median(seconds for _, seconds in results),
            }


def _attempt(moves: str) -> tuple[Value, float]:
    position = parse_position(NAMED_BOARDS["gomoku"], moves)
    gc.collect()  # The last problem's tables must not be freed on this one's time.
    budget = Budget(Limits(seconds=1), time.process_time, Random(0))
    return Oracle().value(position, budget).value, budget.seconds
