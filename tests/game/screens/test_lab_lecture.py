"""What a lecturer relies on in front of a class."""

import pygame
import pytest

from qubic.engine.lab.run import Run
from qubic.engine.service.jobs.compare import Compared
from qubic.game.screens.lab.tree.drawing import Drawing
from tests.game.player import Player
from tests.game.screens.test_lab_tree import NUMBERS, drawn, opened, settle
from tests.game.screens.test_lab_views import label

CENTRE = "board=3x3&moves=b2"


@pytest.mark.parametrize(
    ("link", "nodes"),
    [("compare", "2,316"), ("compare&score=depth", "2,459"), ("tree", "2,459")],
)
def test_only_a_comparison_with_no_option_has_plain_scores(link, nodes):
    assert nodes in opened(f"lab={link}&{CENTRE}").text


def test_next_hit_reaches_every_hit_and_then_starts_again():
    player = opened(f"lab=tree&{CENTRE},a1,c3,a3&use=table")
    count = int(player.host.status.split(" table hit")[0].split()[-1])
    seen = []
    for _ in range(count + 1):
        player.press("Next hit")
        settle(player)
        assert "Table hit: " in player.host.status
        seen.append(label(player, "status").split()[-1])
    assert (len(set(seen)), seen[-1]) == (count, seen[0])


def test_next_twin_finds_a_folded_one_on_a_phone():
    player = opened("lab=tree&board=3x3&moves=a1,b1&use=symmetry", size=(390, 664))
    player.press("More", "Next twin")
    settle(player)
    assert "This position is symmetric" in label(player, "sentence")
    assert "open=" in player.link


def test_a_new_link_starts_afresh_and_back_returns_to_the_old_views():
    player = opened(f"lab=tree&{CENTRE},a1,c3&algorithm=minimax&projector=1")
    player.press("Compare")
    player.load(f"lab=compare&{CENTRE}")
    player.press("Tree")
    assert "algorithm=alphabeta" in player.link and "projector" not in player.link
    player.back()
    player.press("Tree")
    assert "algorithm=minimax" in player.link and "projector=1" in player.link


@pytest.mark.parametrize("presses", [["Setup"], ["More"], ["More", "Share"]])
def test_a_closed_sheet_gives_the_focus_back_to_its_button(presses):
    player = opened(NUMBERS)
    player.press(*presses, "Close")
    assert player.host.focused == player.control(presses[0]).id


@pytest.mark.parametrize("size", [(390, 664), (1280, 720)], ids=str)
@pytest.mark.parametrize(
    "link", [f"{CENTRE}&use=all&projector=1", f"{CENTRE},a1&use=deepening", "board=qubic", "seed=7"]
)
def test_the_last_step_shows_the_root_its_choice_and_whole_rows(link, size, monkeypatch):
    nodes = drawn(opened(f"lab=tree&{link}", size=size), monkeypatch)
    drawing = nodes[()][2]
    view = pygame.FRect(drawing.camera.box)
    for path in ((), drawing.diagram.steps[-1].child.path):
        assert view.contains(nodes[path][1])
    assert not [box for _, box, _ in nodes.values() if box.y < view.bottom < box.bottom]


def test_edges_that_only_pass_by_do_not_merge_into_a_band(monkeypatch):
    player, edges = opened("lab=tree&board=19x19-k5&depth=1"), []
    monkeypatch.setattr(Drawing, "_edge", lambda *parts: edges.append(parts))
    player.keys("ArrowDown", *["ArrowRight"] * 30)
    player.wait()
    assert 0 < len(edges) < 40


def test_a_stopped_search_has_no_empty_lower_bound():
    player = Player("lab=compare&board=3x3&depth=end")
    ended, running = Run(0, 0, 9, 2, 0, 1.0, True), Run(None, None, 50, 0, 0, 1.0, False)
    player.hear("progress", Compared((ended,), running))
    player.press("Stop")
    assert "at least 50" in player.text and "at least 0" not in player.text


def test_a_small_frame_shows_the_code_beside_a_tree_of_numbers():
    assert "β: break" in opened(f"{NUMBERS}&step=14&embed=1", size=(800, 450)).text


def test_deepening_says_that_it_costs_more_and_why():
    text = opened(f"lab=compare&{CENTRE}&use=all").text
    assert "costs 311.5% more" in text and "pays for every round" in text


def test_a_match_names_its_board_as_the_picker_does_and_its_points_as_totals():
    player = opened("lab=experiments&experiment=match&a=random&b=random&games=2")
    assert "A match on Connect Four" in player.text
    player.press("More", "Save CSV")
    assert b",running-totals," in player.host.files["qubic-match.csv"]


@pytest.mark.parametrize("link", [NUMBERS, "lab=tree", "lab=tree&use=deepening"])
def test_a_place_that_the_tree_does_not_have_leaves_the_address(link):
    assert opened(f"{link}&step=9999&node=9.9.9&round=99&open=9&fold=8").link == opened(link).link
