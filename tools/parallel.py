"""Independent jobs on every core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import TypeVar

from qubic.engine.errors import QubicError

Job = TypeVar("Job")
Result = TypeVar("Result")

_SECONDS_BETWEEN_SIGNALS = 0.5
"""On Windows, Ctrl+C doesn't interrupt a wait."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Job], Result], jobs: Iterable[Job], processes: int | None = None
) -> Iterator[Result]:
    """Each job's result, as it finishes. An error or Ctrl+C ends the other jobs at once."""
    processes, waiting = processes or core_count(), iter(jobs)
    if processes == 1:
        yield from map(work, waiting)
        return
    earlier = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(
        processes,
        multiprocessing.get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    try:
        yield from as_finished(pool, work, waiting, 2 * processes)
    except BrokenProcessPool as error:
        raise QubicError("A worker process died. It may have run out of memory.") from error
    finally:
        for child in set(multiprocessing.active_children()) - earlier:
            child.terminate()
        pool.shutdown(cancel_futures=True)


def as_finished(
    pool: Executor, work: Callable[[Job], Result], jobs: Iterable[Job], ahead: int
) -> Iterator[Result]:
    """Each job's result, as it finishes. The pool never holds more than `ahead` jobs."""
    waiting, running = iter(jobs), set[Future[Result]]()
    while running := running | {
        pool.submit(work, job) for job in islice(waiting, ahead - len(running))
    }:
        finished, running = wait(running, _SECONDS_BETWEEN_SIGNALS, FIRST_COMPLETED)
        yield from (future.result() for future in finished)
