"""What each experiment finds, as facts. A part is None until there is a record to show it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from qubic.engine.agents.match import Tally
from qubic.engine.lab.table import Cell
from qubic.engine.rules.board import Board

AT_LEAST = "at least "  # Not for players: it starts an unfinished count in CSV and JSON.
NOT_RUN = "not run"  # Not for players: it stands for a count in CSV and JSON.


class Count(NamedTuple):
    nodes: int
    finished: bool

    @property
    def cell(self) -> Cell:
        if self.finished:
            return self.nodes
        return f"{AT_LEAST}{self.nodes}" if self.nodes else NOT_RUN


class Pair(NamedTuple):
    """Both searches of one position, or their totals over several."""

    minimax: Count
    alphabeta: Count
    agree: bool
    move: int | None = None
    """The cell that alpha-beta chose."""

    @property
    def counts(self) -> tuple[Count, Count]:
        return self.minimax, self.alphabeta

    @property
    def finished(self) -> bool:
        return self.minimax.finished and self.alphabeta.finished

    @property
    def ratio(self) -> float:
        return round(self.minimax.nodes / max(1, self.alphabeta.nodes), 1)

    @property
    def cells(self) -> tuple[Cell, ...]:
        verdict = (self.ratio, "agree" if self.agree else "differ")
        return self.minimax.cell, self.alphabeta.cell, *(verdict if self.finished else (None, None))


@dataclass(frozen=True)
class OverGames:
    positions: int
    total: Pair | None
    dotted: bool
    """Whether the curves have each game's counts as well as the means."""


@dataclass(frozen=True)
class OverBoards:
    largest: tuple[Board, Pair] | None
    apart: tuple[tuple[Board, Pair], ...]
    """The two cubes of neighbouring sizes whose ratios differ most, the lower first; or none."""


@dataclass(frozen=True)
class OverDepths:
    """`pair` is at the greatest finished `depth`, if any; `factors` are its effective branching."""

    branching: int
    depth: int = 0
    pair: Pair | None = None
    factors: tuple[float | None, ...] = ()


@dataclass(frozen=True)
class OverMatch:
    tally: Tally
    """For player a."""
    stronger: Literal["a", "b"] | None


Finding = OverGames | OverBoards | OverDepths | OverMatch
