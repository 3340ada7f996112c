"""The engine's side of the Web Worker (page/worker.js)."""

import json
import time
from collections.abc import Callable
from typing import Any

from qubic.engine.service.clock import GaplessClock
from qubic.engine.service.server import Service
from qubic.engine.solve.table.supply import supply_table

POLL_SECONDS = 0.04
"""The time between real checks for a cancellation, each of which costs a few milliseconds."""

_service = Service(GaplessClock(time.perf_counter))


def take_table(buffer: Any) -> None:
    """Connect Four's opening table, as an ArrayBuffer."""
    file: bytes = buffer.to_bytes()
    supply_table(lambda: file)


def answer(request: str, send: Callable[[str], None], cancelled: Callable[[], bool]) -> None:
    """Run a request, given as JSON, until it is done or `cancelled()`. Tables are kept."""
    stopped = False
    next_poll = time.monotonic() + POLL_SECONDS

    def should_stop() -> bool:
        nonlocal stopped, next_poll
        if not stopped and time.monotonic() >= next_poll:
            stopped = cancelled()
            next_poll = time.monotonic() + POLL_SECONDS
        return stopped

    _service.handle(json.loads(request), lambda message: send(json.dumps(message)), should_stop)
