"""What the lab's views share, and what their saved files say."""

import csv
import io

import pygame
import pytest

from qubic.engine.lab.run import Run
from qubic.engine.service.jobs.compare import Compared
from qubic.game.paint.theme import DARK
from qubic.game.text.lab import VIEWS
from qubic.game.ui.pen import Pen
from tests.game.player import Player
from tests.game.screens.test_lab_tree import NUMBERS, opened, settle

COLUMNS = ("board", "position", "depth", "techniques", "seed", "finished")


def label(player, id):
    return next(each.label for each in player.host.page.elements if each.id == id)


def saved(player, name):
    player.press("More", "Save CSV", "Close")
    rows = csv.DictReader(io.StringIO(player.host.files[f"qubic-{name}.csv"].decode()))
    return [tuple(row[column] for column in COLUMNS) for row in rows]


def written_on_picture(player, monkeypatch, button="Save PNG"):
    lines, write = [], Pen.text
    with monkeypatch.context() as patch:
        patch.setattr(
            Pen, "text", lambda *parts, **rest: lines.append(parts[1]) or write(*parts, **rest)
        )
        player.press("More", button, "Close")
    return " ".join(lines)


def test_compare_and_tree_show_one_search_whichever_changes_it():
    player = opened("lab=compare&board=connect4&moves=4&depth=4&eval=lines&use=table,deepening")
    for there, change in (("Tree", ["Setup", "Symmetry"]), ("Compare", ["Decrease depth"])) * 2:
        name = label(player, "search")
        player.press("Experiments", there)
        assert label(player, "search") == name
        player.press(*change)
        settle(player)
    name, nodes = label(player, "search"), label(player, "figure:nodes").split()[-1]
    value = label(player, "figure:value").split()[-1].lstrip("+")
    assert name == (
        "Connect Four, after 4 · depth 2 · open lines · quick wins preferred"
        " · with table, deepening"
    )
    player.press("Tree")
    settle(player)
    assert f"Value {value} after {nodes} nodes" in player.text
    assert opened(player.host.fragment).text == player.text


@pytest.mark.parametrize(("first", "second"), [("compare", "Tree"), ("tree", "Compare")])
def test_even_a_views_own_example_goes_to_the_other(first, second):
    player = Player(f"lab={first}")
    name = label(player, "search")
    player.press(second)
    assert label(player, "search") == label(Player(player.host.fragment), "search") == name


def test_every_view_is_as_it_was_left():
    player = opened(NUMBERS + "&step=5")
    player.press("Setup")
    player.type("[[1,2],[3,4]]", "Tree of numbers")
    player.press("Close", "First step", "Step forward")
    seen = {"Tree": player.text}
    for view, change in (("Experiments", ["Depth"]), ("Compare", ["Symmetry", "Linear"])):
        player.press(view, *change)
        player.think(nodes=100)
        seen[view] = player.text
    for view, text in seen.items():
        player.press(view)
        assert (player.text, player.host.request) == (text, None)


def test_a_tree_whose_search_was_left_takes_it_up_again():
    player = Player("lab=tree&board=3x3&moves=b2")
    player.press("Compare", "Tree")
    player.think()
    assert "MAX chooses" in player.text


def test_a_technique_after_a_long_run_asks_for_run_and_repeats_nothing():
    player = Player("lab=compare&board=qubic&depth=4")
    player.press("Run")
    player.hear("result", Compared((Run(0, 0, 10**6, 5, 0, 1.0, True),) * 2))
    player.press("Symmetry")
    assert label(player, "verdict") == "Press Run for the bars that are missing."
    player.press("Run")
    assert [method.techniques for method in player.job.methods] == [{"symmetry"}]


def test_linear_bars_are_as_long_as_their_counts_and_a_link_keeps_them():
    player = Player("lab=compare&board=3x3&depth=end")
    runs = (Run(0, 0, nodes, 0, 0, 1.0, True) for nodes in (3000, 100_000))
    player.hear("result", Compared(tuple(runs)))

    def share():
        player.wait()
        box = next(e.box for e in player.host.page.elements if e.id == "bar:alphabeta")
        row = player.surface.subsurface(box.x, box.bottom - 5, box.width, 1)
        return pygame.mask.from_threshold(row, DARK.o, (2, 2, 2)).count() / box.width

    assert share() > 0.5
    player.press("Linear")
    assert share() == pytest.approx(0.03, abs=0.01)
    assert Player(player.host.fragment).control("Linear").checked
    assert "depth 3" in Player("lab=compare&board=qubic&scale=linear").text


def test_a_table_with_no_hits_says_why():
    assert "first meet after 3 moves" in opened("lab=compare&board=3x3&depth=3&use=table").text
    assert "No table hits" not in opened("lab=compare&board=3x3&depth=4&use=table").text


def test_the_gap_between_two_boards_ratios_is_explained():
    player = Player("lab=experiments&experiment=boards&scale=linear")
    player.think(nodes=50_000)
    assert "move 1 of 216 on 6×6×6 (ratio 72.1), but 63 of 125 on 5×5×5 (ratio 3.7)" in player.text


def test_compares_files_say_what_was_run(monkeypatch):
    player = Player("lab=compare&board=3x3&first=o&moves=b2,a1&depth=3&use=table")
    player.hear("progress", Compared((Run(0, 0, 42, 1, 0, 0.1, True),)))
    player.press("Stop")
    where = "tictactoe", "first=o&moves=b2,a1", "3"
    assert saved(player, "comparison") == [
        (*where, "", "none", "False"),
        (*where, "", "none", "True"),
        (*where, "table", "none", "False"),
    ]
    assert (
        "Tic-tac-toe, after b2 a1, O to move · depth 3 · no evaluation · quick wins preferred"
        " · with table · no seed. The run did not finish."
    ) in written_on_picture(player, monkeypatch)


def test_a_trees_picture_says_what_was_run_and_names_its_moves(monkeypatch):
    words = written_on_picture(opened("lab=tree&board=3x3&moves=b2&depth=1&step=2"), monkeypatch)
    assert "Tic-tac-toe, after b2, O to move · depth 1" in words
    assert "The run finished." in words
    assert {"a1", "c3"} <= set(words.split())
    assert "seed 7" in written_on_picture(opened("lab=tree&seed=7"), monkeypatch, "Save blank")


def test_a_stopped_experiments_files_do_not_look_finished(monkeypatch):
    player = Player("lab=experiments&experiment=games&on=3x3&games=1&depth=1&seed=4")
    records = player.service.run(player.job)
    player.hear("progress", records)
    player.press("Stop")
    facts = "tictactoe", "random-game", "1", "none", "4"
    assert set(saved(player, "games")) == {(*facts, "False")}
    assert "seed 4. The run did not finish." in written_on_picture(player, monkeypatch)
    player.press("Run")
    player.think()
    assert set(saved(player, "games")) == {(*facts, "True")}
    assert "seed 4. The run finished." in written_on_picture(player, monkeypatch)


@pytest.mark.parametrize("link", ["lab=compare", "lab=tree", NUMBERS])
def test_a_look_at_every_other_view_changes_no_search(link):
    player = Player(link)
    player.press(*[name for view, name in VIEWS.items() if f"={view}" not in link], "Tree")
    alone = Player(link)
    alone.press("Tree")
    assert player.text == alone.text
