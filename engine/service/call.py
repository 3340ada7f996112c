"""A job, and what the engine lends it while it runs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, ClassVar, Generic, Protocol, TypeVar

from qubic.engine.budget import Budget, Limits
from qubic.engine.service.clock import Throttle

if TYPE_CHECKING:
    from qubic.engine.agents.agent import Agent
    from qubic.engine.lab.tree.transcript import Transcript
    from qubic.engine.rules.board import Board
    from qubic.engine.solve.oracle import Oracle

News = TypeVar("News")
Reply = TypeVar("Reply")


class Job(ABC, Generic[News, Reply]):
    """A request: a frozen dataclass that is served with any amount of `News`, and one `Reply`.

    The page imports a job to ask for it. So its module imports the searches only within `serve`.
    """

    SECONDS_BETWEEN_NEWS: ClassVar[float] = 0.125
    UNTRUSTED: ClassVar[bool] = False
    """Whether it runs a student's code, which may never stop and may spoil the engine."""

    @abstractmethod
    def serve(self, call: Call[News]) -> Reply:
        """Runs in the engine. Raises `QubicError` for a request that makes no sense."""


@dataclass(frozen=True)
class Effort:
    """How far a search has got."""

    depth: int
    nodes: int
    seconds: float


class Tables(Protocol):
    """What the engine keeps from one job to the next."""

    transcripts: dict[Hashable, Transcript]
    """That of the lab's last tree, under its search."""

    def oracle(self, board: Board, books: bool = True) -> Oracle: ...

    def agent(self, name: str, board: Board) -> Agent: ...


class Call(Generic[News]):
    """One job being served: the engine's tables and clock, and the way back to whoever asked."""

    def __init__(
        self,
        tables: Tables,
        clock: Callable[[], float],
        send: Callable[[News], None],
        should_stop: Callable[[], bool],
        seconds_between_news: float,
    ) -> None:
        self.tables, self.clock = tables, clock
        self._send, self._should_stop = send, should_stop
        self._throttle = Throttle(clock, seconds_between_news)
        self._stopped = False

    def stopped(self) -> bool:
        """Whether the caller has ever asked to stop."""
        self._stopped = self._stopped or self._should_stop()
        return self._stopped

    def tell(self, news: News) -> None:
        """Send news now."""
        if not self.stopped():
            self._send(news)

    def report(self, news: Callable[[], News]) -> None:
        """Send news if it is time for some. It is cheap enough to call from within a search."""
        if self._throttle.due():
            self.tell(news())

    def budget(
        self, limits: Limits, news: Callable[[], News] | None = None, random: Random | None = None
    ) -> Budget:
        """A budget that starts now, ends when the caller asks, and reports `news` as it goes."""

        def on_check(budget: Budget) -> None:
            if news:
                self.report(news)

        return Budget(limits, self.clock, random or Random(), self.stopped, on_check)


def effort(budget: Budget, depth: int = 0) -> Effort:
    return Effort(depth, budget.nodes, round(budget.seconds, 4))
