"""The command, on real processes. tests/tools/tournament/ has what needs none."""

import csv
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import QUBIC, json_lines, qubic_here

DOCS = Path(__file__).parents[2] / "docs" / "teachers" / "tournaments.md"
CHOOSE = "def choose(game):\n    "
FIRST_FREE = CHOOSE + "return game.legal_moves[0]\n"
CLASS = {
    "Zoë M.py": re.findall(r"```python\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[0],
    "random.py": "\ufeffimport random, helper\r\nchoose = helper.noisy\r\n",
    "helper.py": "import os\ndef noisy(game):\n    os.write(1, b'{1\\n' * 99_999)\n"
    "    return game.legal_moves[0]\n",
    "hangs.py": CHOOSE + "while True: pass\n",
    "illegal.py": CHOOSE + "print('trying')\n    return 'z9'\n",
    "syntax.py": CHOOSE + "return (\n",
    "exits.py": "import os\n\nos._exit(3)\n",
    "__init__.py": "",
    "._hangs.py": "\0\5",
}


def hand_in(folder, files):
    folder.mkdir(exist_ok=True)
    for name, source in files.items():
        (folder / name).write_bytes(source.encode())
    return folder


def test_a_class_of_good_and_broken_agents_gets_the_right_standings(tmp_path):
    folder, out = hand_in(tmp_path / "class", CLASS), tmp_path / "out"
    options = ["--board", "3x3", "--opening", 0, "--seconds", 0.1, "--out", out, "--json"]
    status, output, errors = qubic_here("tournament", folder, *options)
    [summary] = json_lines(output)
    assert (status, summary["finished"]) == (0, True)
    assert "Helpers, not players: class/helper.py." in errors
    table = [(r["name"], r["points"], r["games"], r["forfeits"]) for r in summary["standings"]]
    assert table == [
        ("Zoë M", 10, 10, 0),
        ("random", 8, 10, 0),
        # Each has four points from those that can't load, and one where the other failed first.
        ("hangs", 5, 10, 5),
        ("illegal", 5, 10, 5),
        ("exits", 0, 10, 10),
        ("syntax", 0, 10, 10),
    ]
    reports = {path.stem: path.read_text("utf-8") for path in (out / "reports").iterdir()}
    assert "Forfeited" not in reports["Zoë_M"] + reports["random"]
    assert "hangs.py, line 2, in choose\n        while True: pass" in reports["hangs"]
    assert "syntax.py, line 2: SyntaxError" in reports["syntax"]
    assert "exits.py, line 3: It exited with status 3." in reports["exits"]
    for part in ("line 3: It returned 'z9'.", "#page=analysis&board=tictactoe", "    trying"):
        assert part in reports["illegal"]
    rows = list(csv.reader((out / "crosstable.csv").read_text("utf-8-sig").splitlines()))
    assert rows[2] == ["random", "0.0", "", "2.0", "2.0", "2.0", "2.0", "8.0"]
    status, output, _ = qubic_here("convert", "--json", out / "games.pgn")
    assert (status, len(json_lines(output))) == (0, 30)
    assert {path.name for path in folder.iterdir()} == CLASS.keys()


def test_a_seed_gives_the_same_games_on_any_cores_and_after_a_torn_journal(tmp_path):
    """The agent draws on all that could differ: a helper's state, a set's order and `random`."""
    agent = f"""import random, memory
{CHOOSE}memory.calls += 1
    return list(set(game.legal_moves))[(memory.calls + random.randrange(9)) % len(game.legal_moves)]
"""
    folder = hand_in(tmp_path / "class", {"a.py": agent, "memory.py": "calls = 0"})

    def run(out, *more):
        options = ["--board", "4x4", "--games", 6, "--seconds", 0.002, "--grace", 9]
        *_, errors = qubic_here("tournament", folder, "montecarlo", *options, "--out", out, *more)
        return (out / "games.pgn").read_text(), errors

    games, _ = run(tmp_path / "one", "--jobs", 1)
    lines = (tmp_path / "one" / "journal.jsonl").read_text().splitlines()
    hand_in(tmp_path / "two", {"journal.jsonl": "\n".join(lines[:6])[:-9]})
    again, errors = run(tmp_path / "two", "--jobs", 2)
    assert "Resuming, with 3 of 6 games played." in errors
    assert "Playing 3 more games" in errors
    assert again == games
    assert "forfeit" not in errors
    assert "Playing" not in run(tmp_path / "two")[1]


def test_a_file_runs_in_its_own_folder_but_not_in_a_match(tmp_path, monkeypatch):
    source = "# é\nopen('weights.json'), open('log.txt', 'a')\n" + FIRST_FREE
    monkeypatch.chdir(tmp_path)
    for student, encoding in {"ann": "utf-16", "bob": "cp1252"}.items():
        hand_in(tmp_path / student, {"weights.json": ""})
        Path(student, "agent.py").write_text(source, encoding)
    hand_in(tmp_path / "eve", {"agent.ipynb": ""})
    _, output, errors = qubic_here("tournament", ".", "--board=3x3", "--jobs=1", "--out=out")
    assert [line.split()[:2] for line in output.splitlines()[:2]] == [
        ["rank", "name"],
        ["1", "ann"],
    ]
    assert output.index("name") == output.splitlines()[1].index("ann")
    assert "forfeit" not in errors
    assert "eve: It has no .py file." in errors.splitlines()[-2]
    assert "agent.ipynb is a notebook" in Path("out/index.html").read_text("utf-8")
    assert {log.parent.name for log in tmp_path.rglob("log.txt")} == {"ann", "bob"}
    *_, errors = qubic_here("match", "ann/agent.py", "random", "--games=1")
    assert "agent.py, line 2: FileNotFoundError" in errors


@pytest.mark.parametrize(
    ("command", "usage"), [("tournament", "{FOLDER|PLAYER}..."), ("move", "[POSITION]...")]
)
def test_help_is_plain(command, usage):
    _, output, _ = qubic_here(command, "--help")
    assert output.splitlines()[0].endswith(f"[OPTIONS] {usage}")
    assert "<bool>" not in output
    assert "...\n" not in qubic_here("--help")[1].partition("Commands:")[2]


@pytest.mark.skipif(sys.platform == "win32", reason="uses a named pipe and signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_outlives_the_command(tmp_path, ending):
    """The agent and its child hold a named pipe open, which ends only when both have gone."""
    os.mkfifo(alive := tmp_path / "alive")
    stuck = f"""import os, time
{CHOOSE}pipe = open({str(alive)!r}, "w")
    if not os.fork():
        os.setsid()
    print(file=pipe, flush=True)
    time.sleep(100)
    print("outlived it", file=pipe, flush=True)
"""
    folder = hand_in(tmp_path / "class", {"a.py": stuck, "b.py": stuck})
    command = [*QUBIC, "tournament", folder, "--games=1", "--seconds=200", "--out", tmp_path]
    with subprocess.Popen(command, start_new_session=True) as run, alive.open() as pipe:
        assert pipe.read(2) == "\n\n"
        os.killpg(run.pid, signal.Signals[ending])
        assert pipe.read() == ""
    if ending == "SIGINT":
        assert run.returncode == 130
        assert "Stopped after 0 of 1 game." in (tmp_path / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["easy"], "2 to 500 players, not 1"),
        (["easy", "no/class"], "no folder or player called no/class"),
        (["easy", "level:11"], "level:1 to level:10"),
        (["easy", "gone.py"], "no file gone.py"),
        (["easy", "."], "has no .py file"),
        (["easy", "hard", "--games", 0], "1 to 10,000 games"),
        (["easy", "hard", "--seconds", "nan"], "seconds"),
        (["easy", "hard", "--memory", 1], "memory"),
        (["easy", "hard", "--url", "javascript:1"], "https://"),
        (["easy", "hard", "--out", __file__], "is a file"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, output, errors = qubic_here("tournament", *arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors
