"""Serves jobs, one at a time, and keeps the engine's tables between them."""

import time
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from qubic.engine.agents.agent import Agent
from qubic.engine.agents.roster import make_agent
from qubic.engine.budget import OutOfBudget
from qubic.engine.errors import QubicError
from qubic.engine.notation.players import parse_player
from qubic.engine.rules.board import Board
from qubic.engine.service.call import Call, Job, News, Reply
from qubic.engine.service.wire import Message, pack, unpack
from qubic.engine.solve.oracle import Oracle

if TYPE_CHECKING:
    from qubic.engine.lab.tree.transcript import Transcript

_AGENTS_KEPT = 2
"""One for each side. Each may hold large tables."""


class Service:
    """Without `table`, it plays Connect Four as a browser does until the opening table is there."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter, table: bool = True) -> None:
        self._clock = clock
        self._agents: dict[str, Agent] = {}
        self.transcripts: dict[Hashable, Transcript] = {}
        self._oracles = {books: Oracle(books, table) for books in (True, False)}

    def run(
        self,
        job: Job[News, Reply],
        send: Callable[[News], None] = lambda news: None,
        should_stop: Callable[[], bool] = lambda: False,
    ) -> Reply:
        """The job's reply. Its news goes to `send`, and a bad request raises `QubicError`."""
        return job.serve(Call(self, self._clock, send, should_stop, job.SECONDS_BETWEEN_NEWS))

    def handle(
        self, request: Message, send: Callable[[Message], None], should_stop: Callable[[], bool]
    ) -> None:
        """The same through `wire`: send any progress, then one result or one error.

        `should_stop` is polled every few milliseconds. Once it is true, nothing more is sent.
        """
        job: Job[object, object] = unpack(request["body"])

        def answer(kind: str, **fields: str) -> None:
            if not call.stopped():
                send({"id": request["id"], "kind": kind, **fields})

        def tell(news: object) -> None:
            answer("progress", body=pack(news))

        call = Call(self, self._clock, tell, should_stop, job.SECONDS_BETWEEN_NEWS)
        try:
            answer("result", body=pack(job.serve(call)))
        except QubicError as error:
            answer("error", body=pack(error))
        except OutOfBudget:
            if not call.stopped():
                raise

    def oracle(self, board: Board, books: bool = True) -> Oracle:
        """Every job shares it, so what one has proved, the next finds at once.

        Ask before the clock starts, since the board's opening table may have to be made.
        """
        oracle = self._oracles[books]
        oracle.table(board)
        return oracle

    def agent(self, name: str, board: Board) -> Agent:
        name, oracle = parse_player(name), self.oracle(board)
        agent = self._agents.pop(name, None) or make_agent(name, oracle)
        self._agents[name] = agent
        for unused in list(self._agents)[:-_AGENTS_KEPT]:
            del self._agents[unused]
        return agent
