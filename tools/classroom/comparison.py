"""Searches of one position, side by side, as `qubic lab` and `qubic.search` run them."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, replace
from math import isclose
from random import Random

from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import QubicError
from qubic.engine.lab.conditions import conditions
from qubic.engine.lab.method import DEEPEST, Method
from qubic.engine.lab.run import Run, run
from qubic.engine.lab.table import ResultTable
from qubic.engine.notation.moves import move_name
from qubic.engine.rules.position import Position
from qubic.engine.student.checks import CheckedGame
from qubic.tools.classroom.student import Code, is_own, load_guess, load_search, name_of
from qubic.tools.classroom.user_code import names_a_file
from qubic.tools.rows import Row

Progress = Callable[[Callable[[], Run]], None]
Watch = Callable[[str, Method], AbstractContextManager[Progress]]
"""Entered for each search, with its name. What it gives is told the counts so far."""


def _unwatched(name: str, method: Method) -> AbstractContextManager[Progress]:
    return nullcontext(lambda so_far: None)


class Comparison:
    """Searches of one position that differ only in their algorithm. Bad input fails at once.

    `keys` are a `Method`'s, but for the algorithm and the evaluation, which may be a student's.
    """

    def __init__(
        self,
        position: Position,
        algorithms: Sequence[Code],
        evaluation: Code,
        keys: dict[str, str],
        limits: Limits,
    ) -> None:
        self.position, self.limits = position, limits
        self._guess = load_guess(evaluation) if is_own(evaluation) else None
        keys = keys | {"eval": "none" if self._guess else name_of(evaluation)}
        self._method = Method.from_keys(keys)
        self._evaluation = name_of(evaluation) if self._guess else self._method.evaluation
        self._entries = [self._entry(each, keys) for each in _listed(algorithms)]
        self.rows: list[Row] = []
        self.verdicts: list[str] = []
        self.interrupted = False
        """Set this to end the search that is running, and to skip the rest."""

    def _entry(self, algorithm: Code, keys: dict[str, str]) -> tuple[Code, Method]:
        name = name_of(algorithm)
        if not is_own(algorithm):
            method = Method.from_keys(keys | {"algorithm": name})
            return method.algorithm, method
        load_search(algorithm)
        if "table" in self._method.techniques:
            raise QubicError(f"A table can't be added to {name}: it must keep its own table.")
        return algorithm, replace(self._method, algorithm="minimax")

    def run(self, watch: Watch = _unwatched, check: bool = True) -> Iterator[Row]:
        """Fill `rows` and `verdicts`. With `check`, a student's code is held to plain minimax."""
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 8 * DEEPEST))
        plain = ("minimax", replace(self._method, algorithm="minimax", techniques=frozenset()))
        own = self._guess or any(is_own(algorithm) for algorithm, _ in self._entries)
        truth = self._run(*plain, watch) if own and check else None
        for algorithm, method in self._entries:
            known = truth if (algorithm, method) == plain else None
            if self.interrupted and known is None:
                continue
            result = known or self._run(algorithm, method, watch)
            row = self._row(name_of(algorithm), result)
            if truth is not None:
                row["agrees"] = _agree(result, truth)
                if known is None:
                    self.verdicts.append(_verdict(name_of(algorithm), result, truth))
            self.rows.append(row)
            yield row

    def _run(self, algorithm: Code, method: Method, watch: Watch) -> Run:
        search = load_search(algorithm) if is_own(algorithm) else None
        game = CheckedGame(self.position, method, self._guess) if search or self._guess else None
        with watch(name_of(algorithm), method) as progress:
            budget = Budget(self.limits, time.perf_counter, Random(0), lambda: self.interrupted)
            return run(self.position, method, budget, progress, game=game, search=search)

    def _row(self, algorithm: str, result: Run) -> Row:
        move = None if result.move is None else move_name(self.position.board, result.move)
        seconds = round(result.seconds, 4)
        row = {"algorithm": algorithm, **asdict(result), "move": move, "seconds": seconds}
        return row | conditions(self.position, self._method) | {"eval": self._evaluation}

    def table(self) -> ResultTable:
        return ResultTable.of(self.rows)


def _listed(algorithms: Sequence[Code]) -> list[Code]:
    listed = [one for each in algorithms for one in ([each] if callable(each) else _names(each))]
    if not listed:
        raise QubicError("Name an algorithm: minimax, alphabeta or file.py:function.")
    return listed


def _names(algorithms: str) -> list[Code]:
    """Split at commas, and at spaces too, except in a file's name."""
    parts = [part.strip() for part in algorithms.split(",")]
    return [name for part in parts for name in ([part] if names_a_file(part) else part.split())]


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
