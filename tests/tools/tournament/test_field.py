"""Who enters, and who plays whom."""

from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from qubic.engine.errors import QubicError
from qubic.tools.tournament.field import gather
from qubic.tools.tournament.records import Settings
from qubic.tools.tournament.schedule import schedule

AGENT = "def choose(game): ..."


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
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
    assert gather(["c"]).helpers == ["c/_notes.py", "c/deep.py", "c/tools.py", "c/util.py"]


def test_only_the_files_of_a_flat_folder_play_and_other_hand_ins_are_listed(hand_in):
    tools = ["__pycache__/a.py", "env/lib/a.py", "env/pyvenv.cfg", "out/journal.jsonl", "reports/a"]
    others = ["kit/__init__.py", "old/a.py", "w.json", "cy.py.txt", "dee.ipynb", "eve.py.zip"]
    hand_in({f"c/{name}": AGENT for name in (*tools, *others, "bob.py")})
    hand_in({"c/ann.py": f"import kit\nopen('w.json')\n{AGENT}"})
    assert names("c") == ["ann", "bob"]
    assert list(map(str, gather(["c"]).left_out)) == [
        "Left out c/cy.py.txt: It doesn't end in .py. Rename it.",
        "Left out c/dee.ipynb: It is a notebook. Export it as a .py file.",
        "Left out c/eve.py.zip: It is an archive. Unpack it.",
        "Left out c/old: It is a folder among files. Put its agent beside them.",
    ]
    with pytest.raises(QubicError, match=r"c/dee\.ipynb is a notebook"):
        gather(["c/dee.ipynb"])


@pytest.mark.parametrize("pattern", ["m", "m/*/"])
def test_a_folder_for_each_student_gives_one_entry_each(hand_in, pattern):
    agents = {
        "Ann Lee": "m/Ann Lee_12_assignsubmission_file_/agent.py",
        "bob": "m/bob/agent.py",
        "cy": "m/cy/submission/src/bot.py",
        "dee": "m/dee/my_bot.py",
        "fay": "m/fay/mine.py",
    }
    hand_in(dict.fromkeys([*agents.values(), "m/bob/old.py", "m/gus/a.py", "m/gus/b.py"], AGENT))
    hand_in(
        {
            "m/bob/test_agent.py": "from agent import choose",
            "m/cy/__MACOSX/agent.py": AGENT,
            "m/dee/play.py": "from my_bot import choose",
            "m/dee/venv/agent.py": AGENT,
            "m/dee/venv/pyvenv.cfg": "",
            "m/eve/a.pdf": "",
            "m/eve/agent.ipynb": "",
            "m/fay/mine.py": "import utils\ndef choose_move(game): ...",
            "m/fay/test_mine.py": "from mine import choose_move as choose",
            "m/fay/utils.py": "",
            "m/results/journal.jsonl": "",
        }
    )
    field = gather(sorted(Path().glob(pattern)))
    assert {each.name: each.player for each in field.entrants} == {
        name: Path(path).absolute() for name, path in agents.items()
    }
    assert list(map(str, field.left_out)) == [
        "Left out m/eve: It has no .py file. agent.ipynb is a notebook. Export it as a .py file.",
        "Left out m/gus: Its agent could be a.py or b.py. Call just one agent.py.",
    ]


def test_a_teachers_file_plays_among_students_folders(hand_in):
    hand_in(dict.fromkeys(["m/ann/agent.py", "m/bob/agent.py", "m/baseline.py"], AGENT))
    assert names("m") == ["baseline", "ann", "bob"]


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
