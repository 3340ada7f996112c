import json
import subprocess

import pytest

from tests.cli.running import QUBIC, json_lines, qubic


def test_move_answers_each_argument():
    status, output, _ = qubic("move", "--board", "connect4", "--json", "121212", "12121")
    answers = json_lines(output)
    assert (status, [answer["move"] for answer in answers]) == (0, ["1", "1"])
    assert set(answers[0]) == {"move", "depth", "nodes", "seconds", "proved_win"}


def test_solve_gives_values_for_the_side_to_move():
    status, output, _ = qubic("solve", "--board", "3x3", "--json", "-", "b2 b1", "b2 b1 a1")
    found = [(each["value"], each["plies"]) for each in json_lines(output)]
    assert (status, found) == (0, [("draw", None), ("win", 5), ("loss", 4)])


def test_running_out_gives_unknown():
    assert qubic("solve", "--board", "5x5x5", "--nodes", 100, "-")[:2] == (0, "unknown\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_line_spoils_no_other(encoding):
    lines = ["# from a lesson", "1. A1 b1; 2. a2\tb2", "", "a1 a1", "a1 " * 50_000, "c1,b1,c2,b2"]
    stdin = "\r\n".join(lines).encode(encoding)
    status, output, _ = qubic("move", "--board", "3 × 3", "--json", stdin=stdin)
    first, taken, too_long, last = json_lines(output)
    assert (status, first["move"], last["move"]) == (2, "a3", "c3")
    assert 'Move 2, "a1"' in taken["error"]
    assert "64 KB" in too_long["error"]


def test_bytes_that_are_not_text_are_one_bad_line():
    status, output, errors = qubic("move", "--board", "3x3", stdin=b"\x80\x00\na1 b1 a2 b2\n")
    assert (status, output) == (2, "a3\n")
    assert errors.startswith("qubic: line 1: ")


def test_a_script_plays_through_a_pipe():
    command = [*QUBIC, "move", "--board", "3x3", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        moves = []
        for _ in range(9):  # Perfect play fills the board.
            print(" ".join(moves) or "-", file=run.stdin, flush=True)
            moves.append(json.loads(run.stdout.readline())["move"])
        run.stdin.close()
    assert (run.returncode, len(set(moves))) == (0, 9)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("move --board 20x20 -", "3 to 19"),
        ("move --player hard:3 -", "take a depth"),
        ("move --seconds nan -", "above 0"),
        ("solve --first z -", "X or O"),
        ("match easy wizard", "file.py:function"),
        ("match easy missing.py:choose", "no file missing.py"),
        ("bench pons", "--data"),
        ("bench pons --data . --set L9", "no set L9"),
        ("bench pons --data nowhere", "No such file"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    status, output, errors = qubic(*arguments.split())
    assert (status, output) == (2, "")
    assert cause in errors.splitlines()[-1]
    assert "Traceback" not in errors


def test_bench_repeats_its_signature():
    runs = [json_lines(qubic("bench", "--limit", 300, "--json")[1])[-1] for _ in range(2)]
    assert runs[0] == runs[1]
    assert runs[0]["case"] == "signature"


def test_bench_counts_a_wrong_score_as_inexact(tmp_path):
    (tmp_path / "connect4").mkdir()
    for name in ("L3_R1", "L2_R1", "L2_R2", "L1_R1"):
        (tmp_path / "connect4" / f"Test_{name}").write_text("121212 18\n44335 -18\n121212 3\n")
    rows = json_lines(qubic("bench", "pons", "--data", tmp_path, "--json")[1])
    assert [(row["positions"], row["exact"]) for row in rows] == [(3, 2)] * 4


def test_a_capped_bench_reports_what_it_finished(tmp_path):
    (tmp_path / "connect4").mkdir()
    (tmp_path / "connect4" / "Test_L1_R3").write_text("121212 18\n1 2\n121212 18\n")
    words = ("bench", "pons", "--data", tmp_path, "--set", "L1_R3", "--seconds", 0.2, "--json")
    [row] = json_lines(qubic(*words)[1])
    assert (row["positions"], row["exact"], row["unfinished"]) == (1, 1, 2)


def test_bench_second_counts_the_games_of_a_player_who_never_starts():
    rows = json_lines(qubic("bench", "second", "--player", "random", "--limit", 1, "--json")[1])
    assert [(row["games"], row["losses"]) for row in rows] == [(1, 1)] * 2


def test_solve_says_where_its_value_came_from():
    def solved(*flags):
        words = ("solve", "--board", "connect4", "--nodes", "500", "--json", *flags, "4 4")
        found = json.loads(qubic(*words)[1])
        return found["value"], found["source"]

    assert solved() == ("win", "book")
    assert solved("--no-book") == ("unknown", "search")


@pytest.mark.parametrize("command", ["move", "solve", "review"])
def test_a_vast_limit_is_one_line_and_the_largest_allowed_works(command):
    status, _, errors = qubic(command, "--board", "3x3", "--nodes", "9" * 400, "b2")
    assert (status, len(errors.splitlines())) == (2, 1)
    assert qubic(command, "--board", "3x3", "--nodes", 10**18, "b2 a1")[0] == 0


def test_bench_counts_the_threat_problems_that_it_wins(tmp_path):
    (tmp_path / "gomoku").mkdir()
    won, lost = "l14 i13 h11 i11 g10 j10 i12 j13 h9", "h8 a1 h9 a3 h10 a5 h11"
    (tmp_path / "gomoku" / "threat-wins.txt").write_text(f"{won}\n{lost}\n")
    [row] = json_lines(qubic("bench", "threats", "--data", tmp_path, "--json")[1])
    assert (row["problems"], row["won in 1 s"], row["proved lost"]) == (2, 1, 1)
