"""Exact Connect Four scores on Pascal Pons's test sets, with bitbully on the same positions."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_position
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.engine.solve.columns import ColumnSolver
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Value
from qubic.tools.arena.peers import columns_played, peer_module
from qubic.tools.bench.judge import pons_score
from qubic.tools.bench.published import records
from qubic.tools.rows import Row

MEAN_NODES = {"L3_R1": 51, "L2_R1": 450, "L2_R2": 39_900, "L1_R1": 3_298}
"""As Pascal Pons reports them for his own solver, at blog.gamesolver.org."""
_HARD_MEAN_NODES = {"L1_R2": 1_200_000, "L1_R3": 66_000_000}
"""The same, for the sets that are run only when they are named."""
_BOARD = NAMED_BOARDS["connect4"]


@dataclass(frozen=True)
class _Solved:
    exact: bool
    nodes: int
    seconds: float
    peer_seconds: float


class Pons:
    """Each position is solved from empty tables. With `book`, both sides have opening values."""

    def __init__(self, data: Path, limit: int | None, peers: bool, book: bool) -> None:
        self._folder, self._limit, self._book = data / "connect4", limit, book
        self._solver = ColumnSolver(_BOARD)
        options = {} if book else {"opening_book": None}
        self._peer = peer_module("bitbully").BitBully(**options) if peers else None

    def rows(self, names: Sequence[str], seconds: float | None) -> Iterator[Row]:
        """A set that `seconds` or Ctrl+C cuts short gives the positions that it finished."""
        his_nodes = MEAN_NODES | _HARD_MEAN_NODES
        if unknown := [name for name in names if name not in his_nodes]:
            raise QubicError(f"There is no set {unknown[0]}. Choose from {', '.join(his_nodes)}.")
        for name in names or MEAN_NODES:
            lines = records(self._folder / f"Test_{name}", 2, None, self._limit)
            done: list[_Solved] = []
            try:
                done.extend(self._solve_all(lines, Limits(seconds)))
            except KeyboardInterrupt:
                yield self._row(name, his_nodes[name], done, len(lines))
                raise
            yield self._row(name, his_nodes[name], done, len(lines))

    def _solve_all(self, lines: list[list[str]], limits: Limits) -> Iterator[_Solved]:
        budget = Budget(limits, time.perf_counter, Random(0))
        for moves, score in lines:
            position, oracle = parse_position(_BOARD, moves), Oracle()
            self._solver.clear()
            if self._book:
                oracle.look_up(position)  # Loading is not timed.
            nodes, seconds = budget.nodes, budget.seconds
            proof = (oracle if self._book else self._solver).solve(position, budget)
            nodes, seconds = budget.nodes - nodes, budget.seconds - seconds
            if not proof.shortest and proof.value is not Value.DRAW:
                return
            exact = str(pons_score(position, proof)) == score
            yield _Solved(exact, nodes, seconds, self._peer_seconds(position))

    def _peer_seconds(self, position: Position) -> float:
        if not self._peer:
            return 0
        self._peer.reset_transposition_table()
        board = peer_module("bitbully").Board(columns_played(position))
        started = time.perf_counter()
        self._peer.mtdf(board)
        return time.perf_counter() - started

    def _row(self, name: str, his_nodes: int, done: list[_Solved], asked: int) -> Row:
        count, seconds = len(done), sum(each.seconds for each in done)
        row = {"set": name, "positions": count, "exact": sum(each.exact for each in done)}
        if count < asked:
            row["unfinished"] = asked - count
        if done:
            row["mean nodes"] = sum(each.nodes for each in done) / count
            row |= {"Pons's nodes": his_nodes, "mean ms": 1000 * seconds / count}
        if theirs := sum(each.peer_seconds for each in done):
            row |= {"bitbully ms": 1000 * theirs / count, "ratio": seconds / theirs}
        return row
