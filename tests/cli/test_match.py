import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import QUBIC, json_lines, qubic, qubic_here

DOCS = Path(__file__).parents[2] / "docs" / "teachers" / "commands.md"


def test_openings_are_played_from_both_sides_and_a_seed_repeats_them():
    arguments = [
        "match",
        "alphabeta:2",
        "random",
        "--board",
        "connect4",
        "--games",
        "6",
        "--show-games",
        "--json",
    ]
    *games, score = json_lines(qubic(*arguments, "--jobs", 2)[1])
    *again, _ = json_lines(qubic(*arguments, "--jobs", 1)[1])
    assert sorted(games, key=lambda game: game["game"]) == again
    assert [game["x"] for game in again] == ["alphabeta:2", "random"] * 3
    openings = [game["moves"][:3] for game in again]
    assert openings[::2] == openings[1::2]
    assert len(set(openings)) == 3
    assert (score["wins"], score["interval"]) == (6, [pytest.approx(0.61, abs=0.005), 1])


def test_the_documented_agent_plays(tmp_path):
    [source] = re.findall(r"```python\n(# mine.py.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    (tmp_path / "mine.py").write_text(source)
    arguments = [
        "match",
        "master",
        "mine.py:choose",
        "--board",
        "3x3",
        "--opening",
        "0",
        "--games",
        "4",
        "--json",
    ]
    status, output, _ = qubic(*arguments, folder=tmp_path)
    [score] = json_lines(output)
    assert (status, score["games"], score["losses"]) == (0, 4, 0)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def choose(game):\n    return 1 / 0", "game.py, line 2: ZeroDivisionError"),
        ("def choose(game):\n    print('hm')\n    return 10**5000", "line 3: It returned a number"),
        ("def choose(game):\n    while True: pass", "game.py, line 2: It was still here"),
        ("def choose(game)", "game.py, line 1: SyntaxError"),
    ],
)
def test_a_faulty_agent_forfeits_and_is_told_its_line(tmp_path, source, cause):
    (tmp_path / "game.py").write_text(source)
    limits = ["--games", 1, "--seconds", 0.2, "--grace", 0]
    status, output, errors = qubic_here(
        "match", tmp_path / "game.py:choose", "easy", *limits, "--json"
    )
    [score] = json_lines(output)
    assert (status, score["losses"], score["forfeits"]) == (0, 1, {"a": 1, "b": 0})
    assert cause in errors
    assert ("hm\n" in errors) == ("print" in source)


def test_a_mistyped_function_is_bad_input(tmp_path):
    (tmp_path / "game.py").write_text("def choose(game): ...")
    status, output, errors = qubic_here("match", tmp_path / "game.py:chose", "easy")
    assert (status, output) == (2, "")
    assert "qubic: game.py has no function chose." in errors
    assert errors.endswith("The file has choose.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to a process group")
def test_ctrl_c_gives_the_score_so_far():
    command = [*QUBIC, *["match", "easy", "random", "--games", "1000000", "--show-games"]]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as run:
        for _ in range(200):
            run.stdout.readline()
        os.killpg(run.pid, signal.SIGINT)
        output, errors = run.communicate(timeout=60)
    assert run.returncode == 130
    assert "95% interval" in output.splitlines()[-1]
    assert "Traceback" not in errors


def test_the_ladder_gives_each_rungs_score_against_the_one_below():
    arguments = ["--board", "qubic", "--rung", 2, "--rung", 4, "--games", 120, "--jobs", 1]
    rows = json_lines(qubic("ladder", *arguments, "--json")[1])
    pairs = [(row["player"], row["against"]) for row in rows]
    assert pairs == [("level:2", "easy"), ("medium", "level:3")]
    for row in rows:
        assert row["wins"] + row["draws"] + row["losses"] == 120
        assert 0.5 < row["low"] < row["score"] < row["high"] < 0.9


def test_the_lowest_rung_has_none_below_it():
    status, output, errors = qubic("ladder", "--rung", 1)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert "--rung" in errors
