"""The engine as a worker sees it: requests in, and replies out, all of plain data.

request   {"id": 7, "job": "move", "board": "qubic", "first": "x", "moves": "1a1 2b2",
           "player": "hard", "seed": 123}, and optionally "seconds", "nodes" and "depth"
progress  {"id": 7, "kind": "progress", "depth": 4, "nodes": 1234, "seconds": 0.2}
result    {"id": 7, "kind": "result", "move": "2b3", "depth": 4, "nodes": 1234, "seconds": 0.4}
error     {"id": 7, "kind": "error", "error": "..."}
"""

import time
from collections.abc import Callable
from random import Random
from typing import Any

from qubic.engine.agents import Agent, make_agent
from qubic.engine.budget import Budget, Limits, OutOfBudget
from qubic.engine.errors import QubicError, quote
from qubic.engine.notation import move_name, parse_board, parse_position, parse_side
from qubic.engine.players import parse_player
from qubic.engine.position import Position

Message = dict[str, Any]

_SECONDS_BETWEEN_PROGRESS = 0.125


class _Call:
    """One request being served: its checked fields, and the way back to whoever asked."""

    def __init__(
        self,
        request: Message,
        send: Callable[[Message], None],
        should_stop: Callable[[], bool],
        clock: Callable[[], float],
    ) -> None:
        self._request = request
        self._send = send
        self._should_stop = should_stop
        self._clock = clock
        self._stopped = False
        self._reported_at = 0.0
        self.random = Random()

    def stopped(self) -> bool:
        """Whether the caller has ever asked to stop."""
        self._stopped = self._stopped or self._should_stop()
        return self._stopped

    def reply(self, kind: str, fields: Message) -> None:
        if not self.stopped():
            self._send({"id": self._request.get("id"), "kind": kind, **fields})

    def text(self, key: str, default: str | None = None) -> str:
        value = self._request.get(key, default)
        if not isinstance(value, str):
            raise QubicError(f'The request needs "{key}", as text.')
        return value

    def limits(self) -> Limits:
        return Limits(*(self._request.get(key) for key in ("seconds", "nodes", "depth")))

    def budget(self, limits: Limits) -> Budget:
        """A budget that starts now and reports its progress. It draws on `random`."""
        return Budget(limits, self._clock, self.random, self.stopped, self._report)

    def position(self) -> Position:
        """The request's position. Reading it also seeds `random`, differently at each turn."""
        board = parse_board(self.text("board", "qubic"))
        # The tables of the largest boards take some milliseconds each.
        for table in ("lines", "line_numbers_through", "line_masks"):
            self._pause()
            getattr(board, table)
        self._pause()
        position = parse_position(
            board, self.text("moves", ""), parse_side(self.text("first", "x"))
        )
        self._pause()
        seed = self._request.get("seed")
        if seed is not None:
            if type(seed) is not int:
                raise QubicError("The seed must be a whole number.")
            self.random.seed(seed * (board.size + 1) + len(position.moves))
        return position

    def _pause(self) -> None:
        if self.stopped():
            raise OutOfBudget

    def _report(self, budget: Budget) -> None:
        seconds = budget.seconds
        if seconds - self._reported_at >= _SECONDS_BETWEEN_PROGRESS:
            self._reported_at = seconds
            self.reply("progress", _effort(budget))


def _effort(budget: Budget) -> Message:
    return {"depth": budget.depth, "nodes": budget.nodes, "seconds": round(budget.seconds, 4)}


class Service:
    """Serves one request at a time, and keeps its agents between them."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._agents: dict[str, Agent] = {}
        self._jobs: dict[str, Callable[[_Call], Message]] = {"move": self._move}

    def handle(
        self, request: Message, send: Callable[[Message], None], should_stop: Callable[[], bool]
    ) -> None:
        """Send any progress, then one result or one error. A bad request never raises.

        `should_stop` is polled every few milliseconds. Once it is true, nothing more is sent.
        """
        call = _Call(request if isinstance(request, dict) else {}, send, should_stop, self._clock)
        try:
            job = call.text("job")
            if job not in self._jobs:
                raise QubicError(f"{quote(job)} is not a job. Choose from {', '.join(self._jobs)}.")
            call.reply("result", self._jobs[job](call))
        except QubicError as error:
            call.reply("error", {"error": str(error)})
        except OutOfBudget:
            if not call.stopped():
                raise

    def _move(self, call: _Call) -> Message:
        name = parse_player(call.text("player"))
        if name not in self._agents:
            self._agents[name] = make_agent(name)
        agent = self._agents[name]
        budget = call.budget(agent.limits(call.limits()))  # first, so that set-up counts as time
        position = call.position()
        move = agent.choose(position, budget)
        return {"move": move_name(position.board, move), **_effort(budget)}
