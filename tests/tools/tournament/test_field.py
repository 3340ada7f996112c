"""Who enters, and who plays whom."""

from collections import Counter
from itertools import permutations

import pytest

from qubic.tools.tournament.field import gather
from qubic.tools.tournament.records import Settings
from qubic.tools.tournament.schedule import schedule

AGENT = "def choose(game): ..."


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(source)

    return write


def names(*arguments):
    return [entrant.name for entrant in gather(arguments).entrants]


def test_names_are_as_short_as_keeps_them_apart(hand_in):
    hand_in(dict.fromkeys(["a/agent.py", "b/agent.py", "a/easy.py", "a/Zoe\u0308  M.PY"], AGENT))
    assert names("a", "b", "easy", "easy", "b/agent.py", "a/easy.py:other") == [
        *("Zoë M", "a/agent", "easy.py", "b/agent", "easy", "easy (2)", "easy:other")
    ]


def test_helpers_are_passed_over_but_a_file_without_choose_is_not(hand_in):
    hand_in(
        {
            "c/ann.py": "import random, bob\nfrom tools import pick as choose",
            "c/tools.py": "import deep\ndef pick(game): ...\nclass A:\n    def choose(self): ...",
            "c/deep.py": "",
            "c/bob.py": AGENT,
            "c/typo.py": "def chose(game): ...",
            "c/random.py": "",
            "c/torn.py": "import util\ndef choose(game:",
            "c/util.py": "",
            **dict.fromkeys(["c/__init__.py", "c/._ann.py", "c/_notes.py", "c/eve.ipynb"], ""),
        }
    )
    assert names("c") == ["ann", "bob", "random", "torn", "typo"]
    passed_over = [path.name for path in gather(["c"]).passed_over]
    assert passed_over == ["_notes.py", "deep.py", "eve.ipynb", "tools.py", "util.py"]


def test_every_pair_plays_varied_openings_from_both_sides():
    games = list(schedule("abcde", Settings("connect4", games=4)))
    assert Counter(game.key[1:] for game in games) == dict.fromkeys(permutations("abcde", 2), 2)
    sides = {(*game.key[1:], game.fixture.opening) for game in games}
    assert len(sides) == len(games)
    assert sides == {(o, x, opening) for x, o, opening in sides}
    assert len({opening for *_, opening in sides}) > 10


def test_a_late_entry_changes_no_other_game():
    settings = Settings("qubic")
    assert set(schedule("db", settings)) < set(schedule("abcd", settings))
    assert not set(schedule("db", settings)) & set(schedule("db", Settings("qubic", seed=2)))
