import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from qubic.game.desktop.engine_process import EngineProcess
from tests.game.desktop.scripted_engine import ScriptedEngine

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


@pytest.fixture
def engine():
    with closing(EngineProcess(ScriptedEngine)) as process:
        yield process


def messages_until(engine, kind):
    messages, give_up = [], time.monotonic() + 60
    while not any(message["kind"] == kind for message in messages):
        assert time.monotonic() < give_up, messages
        messages += engine.receive(0.1)
    return messages


def start_endless_search(engine):
    engine.ask({"id": 1, "job": "endless"})
    messages_until(engine, "progress")


@pytest.mark.parametrize("cancel_first", [True, False])
def test_an_abandoned_search_stops_unheard_and_the_engine_keeps_its_state(engine, cancel_first):
    start_endless_search(engine)
    if cancel_first:
        engine.cancel()
        assert engine.receive(0.05) == []
    engine.ask({"id": 2, "job": "quick"})
    assert messages_until(engine, "result") == [
        {"id": 2, "kind": "progress"},
        {"id": 2, "kind": "result", "seen": 2},
    ]


def test_a_process_killed_in_a_search_is_replaced_and_asked_again(engine):
    start_endless_search(engine)
    killed = engine.pid
    os.kill(killed, signal.SIGTERM)
    assert messages_until(engine, "progress") == [{"id": 1, "kind": "progress"}]
    assert engine.pid != killed


def test_a_process_killed_at_rest_is_replaced(engine):
    (child,) = (child for child in multiprocessing.active_children() if child.pid == engine.pid)
    child.kill()
    child.join()
    engine.ask({"id": 2, "job": "quick"})
    assert messages_until(engine, "result")[-1]["id"] == 2


def test_a_request_that_keeps_killing_the_engine_gets_an_error(engine):
    engine.ask({"id": 1, "job": "crash"})
    assert [message["id"] for message in messages_until(engine, "error")] == [1]
    engine.ask({"id": 2, "job": "quick"})
    assert messages_until(engine, "result")[-1]["id"] == 2


def test_untrusted_requests_share_a_process_that_no_ordinary_one_meets(engine):
    def seen_by(**request):
        engine.ask({"id": 1, "job": "quick", **request})
        return messages_until(engine, "result")[-1]["seen"]

    assert [seen_by(untrusted=True), seen_by(untrusted=True), seen_by()] == [1, 2, 1]


def test_cancelling_ends_untrusted_code_that_heeds_nothing(engine):
    engine.ask({"id": 1, "job": "deaf", "untrusted": True})
    messages_until(engine, "progress")
    deaf = engine.pid
    engine.cancel()
    assert deaf not in [child.pid for child in multiprocessing.active_children()]


@pytest.mark.parametrize("job", ["deaf", *["greedy"] * (sys.platform == "linux")])
def test_untrusted_code_that_hangs_or_eats_memory_is_not_run_again(job):
    with closing(EngineProcess(ScriptedEngine, 0.1 if job == "deaf" else 600)) as engine:
        engine.ask({"id": 1, "job": job, "untrusted": True})
        assert messages_until(engine, "error") == [
            {"id": 1, "kind": "progress"},
            {"id": 1, "kind": "error", "untrusted": True},
        ]


def test_closing_ends_a_busy_process(engine):
    start_endless_search(engine)
    engine.close()
    assert engine.pid not in [child.pid for child in multiprocessing.active_children()]


@posix_only
def test_ctrl_c_is_left_to_the_window_even_while_the_engine_loads(engine):
    first = engine.pid
    os.kill(first, signal.SIGINT)
    start_endless_search(engine)
    assert engine.pid == first


@posix_only
def test_the_engine_does_not_outlive_a_killed_window():
    script = """
import os
from qubic.game.desktop.engine_process import EngineProcess
from tests.game.desktop.scripted_engine import ScriptedEngine
engine = EngineProcess(ScriptedEngine)
engine.ask({"id": 1, "job": "endless"})
print(engine.receive(60)[0]["kind"], flush=True)
os._exit(0)
"""
    # The engine shares the script's output, so this returns only when both have ended.
    output = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[3], timeout=60, text=True
    )
    assert output == "progress\n"
