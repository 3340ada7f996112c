"""The folder of results, filled with made-up games."""

import csv
import html
import re
from dataclasses import replace

import pytest

from qubic.engine.errors import QubicError
from qubic.tools.arena.entrants import Entrant
from qubic.tools.arena.faults import Fault, Frame, Kind
from qubic.tools.tournament.output.folder import opened
from qubic.tools.tournament.output.report import distinct_faults
from qubic.tools.tournament.play import Tournament
from qubic.tools.tournament.records import Played, Settings
from qubic.tools.tournament.schedule import schedule
from tests.cli.running import json_lines, qubic_here

SETTINGS = Settings("tictactoe")
SITE = "https://games.example/qubic/"
FAULT = Fault(Kind.ERROR, "<script>", (Frame("a.py", 2, "choose", "1 / 0"),), "hm")


def fill(path, players, settings=SETTINGS, fault=FAULT):
    """O forfeits every game that the folder lacks. Returns its journal as it was found."""
    entrants = [Entrant(name, player) for name, player in players.items()]
    tournament = Tournament(entrants, settings)
    with opened(path, tournament) as folder:
        games = [
            Played(*each.key, "1-0", "b2", None, fault) for each in schedule(players, settings)
        ]
        for game in set(games) - set(folder.journal.games):
            folder.journal.add_game(game)
        tournament.resume(games)
        folder.write(tournament.results(), SITE)
    return folder.journal


def ours(*names):
    return dict.fromkeys(names, "easy")


def test_names_stay_text_everywhere(tmp_path):
    names = ["=1+1", '<b>"', "../up", "CON", "Ann", "ann", "é" * 200 + "1", "é" * 200 + "2"]
    fill(tmp_path, ours(*names))
    for table in ("standings.csv", "crosstable.csv"):
        rows = csv.reader((tmp_path / table).read_text("utf-8-sig").splitlines())
        assert {cell for row in rows for cell in row if "1+1" in cell} == {"'=1+1"}
    reports = {path.stem.casefold() for path in (tmp_path / "reports").iterdir()}
    assert reports == {"1_1", "b", "up", "con_", "ann", "ann-2", "é" * 56, "é" * 56 + "-2"}
    page = (tmp_path / "index.html").read_text("utf-8")
    assert "&lt;b&gt;&#34;" in page
    assert "<script" not in page
    games = json_lines(qubic_here("convert", "--json", tmp_path / "games.pgn")[1])
    assert len({(game["x"], game["o"]) for game in games}) == 56
    links = "\n".join({html.unescape(link) for link in re.findall(f'"({SITE}#.*?)"', page)})
    linked = json_lines(qubic_here("convert", "--json", stdin=links.encode())[1])
    assert sorted(linked, key=str) == sorted(games, key=str)


def test_only_the_games_of_a_changed_file_or_helper_are_played_again(tmp_path):
    (agent := tmp_path / "a.py").write_text("import helper")
    (helper := tmp_path / "helper.py").write_text("")
    players = ours("b", "c") | {"a": agent}
    fill(tmp_path, players)
    for file in (agent, helper):
        file.write_text(file.read_text() + "\n")
        journal = fill(tmp_path, players)
        assert (journal.changed, {game.x for game in journal.games}) == ({"a"}, {"b", "c"})
        journal = fill(tmp_path, players)
        assert (journal.changed, len(journal.games)) == (set(), 6)
    assert {game.o_fault for game in journal.games} == {FAULT}


def test_a_file_that_would_not_load_gets_another_try(tmp_path):
    fill(tmp_path, ours("a", "b"), fault=replace(FAULT, loading=True))
    assert fill(tmp_path, ours("a", "b")).games == []


@pytest.mark.parametrize("loading", [False, True])
def test_a_win_by_forfeit_says_so_and_only_a_game_that_was_played_has_a_link(tmp_path, loading):
    fill(tmp_path, ours("a", "b"), fault=replace(FAULT, loading=loading))
    for name in ("index.html", "reports/a.txt"):
        text = (tmp_path / name).read_text("utf-8").lower()
        assert "won by forfeit" in text
        assert ("not played" in text, f"{SITE}#board" in text) == (loading, not loading)
    page = (tmp_path / "index.html").read_text("utf-8")
    assert ">1*<" in page
    assert re.search(r"1500 <small>\(\d+ to \d+\)", page)


@pytest.mark.parametrize(("kind", "counts"), [(Kind.TIME, [2]), (Kind.ERROR, [1, 1])])
def test_a_loop_is_one_fault_on_whichever_line_it_was_stopped(kind, counts):
    faults = (Fault(kind, "", (Frame("a.py", line, "choose", ""),)) for line in (2, 3))
    games = [Played(1, "a", "b", "0-1", "", fault) for fault in faults]
    assert [count for *_, count in distinct_faults("a", games)] == counts


def test_all_the_edited_reports_are_named_at_once(tmp_path):
    fill(tmp_path, ours(*"abc"))
    for name in "ac":
        (tmp_path / "reports" / f"{name}.txt").write_text("Well done")
    with pytest.raises(QubicError, match=r"reports/a\.txt, reports/c\.txt would be replaced"):
        fill(tmp_path, ours(*"abc"))


def test_other_settings_are_refused_but_more_games_are_not(tmp_path):
    fill(tmp_path, ours("a", "b"))
    with pytest.raises(QubicError, match=r"played with --seconds 1\.0 --seed 1\."):
        fill(tmp_path, ours("a", "b"), replace(SETTINGS, seconds=2, seed=5))
    assert len(fill(tmp_path, ours("a", "b"), replace(SETTINGS, board="3x3", games=4)).games) == 2


@pytest.mark.parametrize("name", ["index.html", "journal.jsonl", "standings.csv", "reports/a.txt"])
@pytest.mark.parametrize("is_an_edit", [False, True])
def test_a_teachers_file_is_never_replaced(tmp_path, name, is_an_edit):
    if is_an_edit:
        fill(tmp_path, ours("a", "b"))
    (tmp_path / "reports").mkdir(exist_ok=True)
    (tmp_path / name).write_text("marks")
    with pytest.raises(QubicError, match="another --out"):
        fill(tmp_path, ours("a", "b"))
    assert (tmp_path / name).read_text() == "marks"


def test_the_report_of_a_player_who_left_goes_unless_it_was_edited(tmp_path):
    fill(tmp_path, ours(*"abcd"))
    (tmp_path / "reports" / "d.txt").write_text("Well done")
    fill(tmp_path, ours(*"ab"))
    assert {path.stem for path in (tmp_path / "reports").iterdir()} == set("abd")


def test_two_tournaments_cannot_share_a_folder(tmp_path):
    first = Tournament([Entrant("a", "easy"), Entrant("b", "easy")], SETTINGS)
    with opened(tmp_path, first), pytest.raises(QubicError, match="Another tournament"):
        fill(tmp_path, ours("a", "b"))
