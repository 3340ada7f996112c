"""The teachers' plan: its commands print what it says, and its links open as written."""

import re
import shlex
from pathlib import Path

import pytest

from tests.cli.running import qubic_here
from tests.game.player import Player

TEACHERS = Path(__file__).parents[1] / "docs" / "teachers"
PLAN = (TEACHERS / "README.md").read_text("utf-8")


def test_every_command_runs_and_prints_what_is_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    agent = re.search(
        r"```python\n(.*?)```", (TEACHERS / "tournaments.md").read_text("utf-8"), re.S
    )
    Path("class").mkdir()
    for name in ("agent.py", "class/ann.py"):
        Path(name).write_text(agent[1])
    for command, shown in re.findall(r"^\$ qubic (.*)\n((?:[^$`].*\n)*)", PLAN, re.M):
        words, _, file = command.partition(" > ")
        status, output, errors = qubic_here(*shlex.split(words))
        assert status == 0, errors
        assert [line for line in shown.splitlines() if line not in output] == []
        if file:
            Path(file).write_text(output, "utf-8")
    made = ["quiz.png", "answers.png", "depth.csv", "depth.png", "results/reports/ann.txt"]
    assert [name for name in made if not Path(name).stat().st_size] == []


@pytest.mark.parametrize("link", re.findall(r"`#(.+?)`", PLAN))
def test_every_link_opens_with_all_its_keys_used(link):
    player = Player(link)
    view = link.partition("&")[0].replace("3x3", "tictactoe")
    assert player.host.fragment.startswith(view)
    assert not [said for said in player.host.said if "link" in said]
