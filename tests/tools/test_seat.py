"""A user's function in a process of its own."""

import sys
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from qubic.engine.agents.match import fixtures
from qubic.engine.budget import Limits
from qubic.engine.notation.moves import parse_board
from qubic.tools.arena.entrants import Entrant
from qubic.tools.arena.referee import Contender, Referee
from qubic.tools.arena.seat.clock import TICK, Clock
from qubic.tools.arena.terms import Terms

BOARD = parse_board("3x3")
CHOOSE = "def choose(game):\n    "
ROOMY, TIGHT = Terms(Limits(60), 0, megabytes=64), Terms(Limits(0.1), 0)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the causes are worded by Linux")


@pytest.fixture(scope="module")
def play():
    with closing(Referee(BOARD, 1)) as referee:

        def against_itself(player, terms):
            contender = Contender(Entrant("it", player).checked(BOARD), terms)
            return referee.play(next(fixtures(BOARD, 1, 0, 1)), contender, contender)

        yield against_itself


@pytest.mark.parametrize(
    ("source", "terms", "kind", "line", "cause"),
    [
        ("\ninput()", ROOMY, "error", 2, "nobody to answer"),
        ("\ndef choose(): ...", ROOMY, "error", 2, "takes 0 positional arguments"),
        ("import sys\nsys.exit('bye')", ROOMY, "exit", 2, "exit('bye')"),
        (CHOOSE + "return choose(game)", ROOMY, "error", 2, "RecursionError"),
        (CHOOSE + "raise KeyboardInterrupt('\\x1b[2J')", ROOMY, "error", 2, "Interrupt: [2J"),
        (CHOOSE + "if game:\n        return\n    return 1", ROOMY, "illegal", 3, "returned None"),
        (CHOOSE + "return 0.5, 'a1'", ROOMY, "illegal", 2, "tuple. It must return only the move"),
        (CHOOSE + "return 1, 1", ROOMY, "illegal", 2, "only the move, such as 'a1'."),
        (CHOOSE + "return game.legal_moves", ROOMY, "illegal", 2, "of type list"),
        (CHOOSE + "return ['a1']", ROOMY, "illegal", 2, "already taken"),
        (
            "import qubic\n" + CHOOSE + "return qubic.Choice('a1', 1, 1, 1)",
            ROOMY,
            "illegal",
            3,
            "add .move",
        ),
        (CHOOSE + "bytearray(10**9)", ROOMY, "memory", 2, "more than 64 MB"),
        (CHOOSE + "import os; os.kill(os.getpid(), 11)", ROOMY, "exit", 2, "signal 11"),
        ("import time\n" + CHOOSE + "time.sleep(999)", TIGHT, "time", 3, "may take 0.1 s"),
        (
            CHOOSE + "while 1:\n        try: 9**9**99\n        except BaseException: pass",
            *(TIGHT, "time", 3, "may take 0.1 s"),
        ),
    ],
)
def test_a_fault_has_its_cause_and_its_line(play, tmp_path, source, terms, kind, line, cause):
    (path := tmp_path / "né 李.py").write_text(source, "utf-8")
    _, fault = play(path, terms)
    assert (fault.kind, fault.place) == (kind, f"né 李.py, line {line}")
    assert fault.frames[-1].code == source.splitlines()[line - 1].strip()
    assert cause in fault.cause


def test_a_file_without_the_function_is_told_what_it_has(play, tmp_path):
    source = "from os.path import join\ndef pick(): ...\nclass Agent:\n    def choose(self): ..."
    (path := tmp_path / "a.py").write_text(source)
    _, fault = play(path, ROOMY)
    assert "at the top level" in fault.cause
    assert fault.cause.endswith("The file has Agent.choose, pick.")


def test_a_file_in_utf_16_is_read_and_a_helper_in_it_is_explained(play, tmp_path):
    (tmp_path / "helper.py").write_text("x = 1", "utf-16")
    (path := tmp_path / "a.py").write_text("\nimport helper", "utf-16")
    _, fault = play(path, ROOMY)
    assert (fault.frames[0].line, fault.frames[0].code) == (2, "import helper")
    assert fault.cause.endswith("as UTF-8.")


def test_loading_does_not_count_against_the_first_move(play, tmp_path):
    source = f"import time\ntime.sleep(0.4)\n{CHOOSE}return game.legal_moves[0]"
    (path := tmp_path / "slow.py").write_text(source)
    position, fault = play(path, Terms(Limits(0.3), 0))
    assert (position.is_over, fault) == (True, None)


def test_a_function_without_a_file_of_its_own_is_shipped_and_told_its_line(play):
    nothing = 0
    _, fault = play(lambda game: 1 / nothing, ROOMY)
    assert fault.cause == "ZeroDivisionError: division by zero"
    assert "1 / nothing" in fault.frames[-1].code


@pytest.mark.parametrize(
    ("status", "computed", "charged"),
    [(psutil.STATUS_RUNNING, 0.01, 0.01), (psutil.STATUS_SLEEPING, 0.01, TICK)],
)
def test_the_clock_charges_for_sleep_but_not_for_waiting_for_a_core(status, computed, charged):
    times = (SimpleNamespace(user=5 + tick * computed, system=1) for tick in range(11))
    clock = Clock(SimpleNamespace(cpu_times=times.__next__, status=lambda: status))
    for _ in range(10):
        clock.tick()
    assert clock.seconds == pytest.approx(10 * charged)
