import io
from itertools import pairwise

import pygame
import pytest

from qubic.engine.lab.method import Method
from qubic.engine.lab.tree.numbers import parse_numbers
from qubic.engine.lab.tree.outline import Outline
from qubic.engine.lab.tree.recorder import search_numbers
from qubic.engine.lab.tree.subject import Subject, example_position
from qubic.game import host as events
from qubic.game.host import Pointer
from qubic.game.paint.theme import DARK
from qubic.game.screens.lab.tree.diagram import Diagram, Look
from qubic.game.screens.lab.tree.drawing import Drawing
from qubic.game.text.tree import captions, window_chip
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page, wander
from tests.game.player import Player

NUMBERS = "lab=tree&tree=[[3,12,8],[2,4,6],[14,5,2]]"


def opened(link, **options):
    player = Player(link, **options)
    if player.host.request:
        player.think()
    return player


def settle(player):
    while player.host.request:
        player.think()


def drawn(player, monkeypatch):
    """Each node that a whole new frame draws, with its look and box, and the drawing."""
    nodes, draw = {}, Drawing.draw_node

    def spy(drawing, node, look, box):
        nodes[node.path] = look, box, drawing
        draw(drawing, node, look, box)

    with monkeypatch.context() as patch:
        patch.setattr(Drawing, "draw_node", spy)
        player.resize(*player.surface.get_size())
        player.wait()
    return nodes


def pixels(player):
    player.wait()
    return pygame.image.tobytes(player.surface, "RGB")


def test_stepping_explains_a_cut_and_a_link_returns_to_it():
    player = opened(NUMBERS)
    player.keys("Home", *["PageDown"] * 14, "PageUp")
    assert "MAX is already sure of 3" in player.text
    assert "β: break" in player.text
    assert pixels(opened(player.host.fragment)) == pixels(player)


def test_playing_runs_to_the_end_and_rests():
    player = opened(NUMBERS)
    player.press("Play")
    assert "Step 1 of" in player.text
    for _ in range(30):
        player.wait(6)
    assert "MAX chooses branch 1" in player.text
    assert player.app.idle_for() is None


def test_reordering_changes_the_cuts_and_homework_is_saved_both_ways():
    player = opened(NUMBERS + "&node=3.3")
    player.press("Move left", "Move left", "More", "Save blank", "Save solved")
    assert "[2,14,5]" in player.host.fragment
    assert "Value 3 after 9 nodes" in player.text
    blank, solved = (player.host.files[f"qubic-{kind}.png"] for kind in ("blank", "solved"))
    assert pygame.image.load(io.BytesIO(blank)).get_at((0, 0))[:3] == (255, 255, 255)
    assert blank != solved


def test_a_bad_tree_is_explained_and_kept():
    player = opened(NUMBERS)
    player.press("Setup")
    player.type("[[1,2]", "Tree of numbers")
    assert "never closed" in player.host.said[-1]
    assert player.control("Tree of numbers").value == "[[1,2]"


def test_nodes_unfold_in_the_worker_and_a_link_keeps_them():
    player = opened("lab=tree&board=3x3&score=plain&nodes=20000")
    assert "18,297 nodes" in player.text
    for _ in range(8):
        player.keys("ArrowDown")
        if player.host.request:
            player.think()
    assert "open=1,1.1,1.1.1,1.1.1.1&" in player.host.fragment
    player.keys("Home")
    assert opened(player.host.fragment).text == player.text


def test_a_long_search_waits_for_run_and_is_never_shown_as_a_result():
    player = Player("lab=tree&board=qubic&algorithm=minimax&depth=end")
    assert player.host.request is None
    assert "over a trillion" in player.text
    player.press("Run")
    player.think(nodes=3000)
    assert "at least 3,000 nodes" in player.text
    assert "Value" not in player.text
    assert opened(player.host.fragment).text == player.text


def test_the_wheel_and_a_drag_move_the_view():
    player = opened("lab=tree")
    pictures = {pixels(player)}
    player.app.handle(events.Wheel(400, 300, -120))
    pictures.add(pixels(player))
    for phase, x in (("down", 400), ("move", 300), ("up", 300)):
        player.app.handle(events.Pointer(phase, x, 300))
    assert len(pictures | {pixels(player)}) == 3


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
@pytest.mark.parametrize("link", ["lab=tree&use=all&projector=1", NUMBERS])
def test_controls_fit_whatever_is_pressed(link, size):
    wander(link, size, steps=12)


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
@pytest.mark.parametrize("link", ["lab=tree&use=all&step=9", NUMBERS + "&step=14&projector=1"])
def test_the_code_and_the_setup_have_room_everywhere(link, size):
    player = opened(link, size=size)
    if "Running: " not in player.text:
        player.press("More", "Code")
    assert "Running: " in player.text
    check_page(player)
    player.press("Setup")
    check_page(player)
    while "Others" in player.text and "Minimax" not in player.text:
        player.press("Others")
    player.press("Minimax")
    assert "algorithm=minimax" in player.host.fragment


def test_every_label_has_room_at_every_step():
    ruler = Player().app.ruler
    numbers = parse_numbers("[[-1234.56,[9999.99,-8888.88]],[[-7777.77]],[[1],[-5555.55,2]]]")
    subject, root = (
        Subject(example_position(), Method(), numbers),
        search_numbers(numbers, "alphabeta"),
    )
    diagram = Diagram(subject, Outline(root, subject.levels(root)), ruler.assets)
    for at in range(len(diagram.steps)):
        rows = {}
        for node, box in diagram.boxes.items():
            look = diagram.look(node, at)
            assert ruler.width_of(look.label, diagram.value_size, True) < box.width
            chip = window_chip(*look.window) if look.window else ""
            reach = max(box.width, ruler.width_of(chip, diagram.window_size, True)) / 2
            rows.setdefault(box.y, []).append((box.centre[0] - reach, box.centre[0] + reach))
        for row in rows.values():
            edges = [0, *(edge for span in sorted(row) for edge in span), diagram.width]
            assert all(left <= right for left, right in pairwise(edges))


def test_a_blank_exercise_is_the_same_whichever_search_solves_it():
    blanks = []
    for algorithm in ("minimax", "alphabeta"):
        player = opened(f"lab=tree&seed=3&algorithm={algorithm}")
        player.press("More", "Save blank")
        picture = pygame.image.load(io.BytesIO(player.host.files["qubic-blank.png"]))
        below_heading = picture.subsurface((0, 100, picture.width, picture.height - 100))
        blanks.append(pygame.image.tobytes(below_heading, "RGB"))
    assert blanks[0] == blanks[1]


def test_a_pictures_heading_keeps_the_totals_whole():
    root = search_numbers(parse_numbers("[[3,12],[2,4]]"), "alphabeta")
    assert captions("alphabeta", root, 9, 9)[0] == "Alpha-beta · Value 3 after 6 nodes, 1 cut-off"
    assert captions("minimax", root, 2, 9) == ("Minimax · Step 2 of 9", "")


def test_a_tree_that_was_left_is_as_it_was_and_no_longer_plays():
    player = opened("lab=tree")
    player.press("Play")
    player.load("page=rules")
    player.back()
    assert "Step 1 of" in player.text
    assert player.host.request is None
    assert player.control("Play")


def test_clicking_a_node_shows_it_on_the_big_board(monkeypatch):
    player = Player("lab=tree")
    player.think()
    assert "node=" not in player.host.fragment
    _, box, _ = drawn(player, monkeypatch)[0,]
    for phase in ("down", "up"):
        player.app.handle(Pointer(phase, *box.centre))
    assert "node=" in player.host.fragment
    assert "The root" not in player.text


def test_stop_ends_a_long_search_even_if_tapped_twice():
    player = Player("lab=tree&board=qubic&depth=end")
    player.press("Run")
    assert player.host.request is not None
    player.double_tap("Stop")
    assert player.host.request is None


def test_escape_leaves_the_projector_before_the_lab():
    player = opened(f"{NUMBERS}&projector=1")
    player.keys("Escape")
    assert player.host.fragment.startswith("lab=tree")
    assert "projector" not in player.host.fragment
    player.keys("Escape")
    assert player.host.fragment == ""


def test_a_tree_of_numbers_announces_its_own_value():
    player = opened("lab=tree")
    player.press("Setup", "Numbers")
    assert "Value 3 after 11 nodes" in player.host.status


def test_a_folded_node_shows_the_window_that_cut_it(monkeypatch):
    player = opened("lab=tree&board=3x3&moves=b2,a1,c3,a3&node=3.2")
    look, _, _ = drawn(player, monkeypatch)[2, 1]
    assert look.window == (3, 3)


@pytest.mark.parametrize(("use", "size"), [("", (800, 450)), ("all", (390, 664))])
def test_next_cut_explains_every_cut_and_then_starts_again(use, size):
    player = opened(f"lab=tree&board=3x3&moves=b2,a1,c3,a3&use={use}", size=size)
    count = int(player.host.status.split(" cut-offs")[0].split()[-1])
    assert use or count == 26
    seen = []
    for _ in range(count + 1):
        player.press("Next cut")
        settle(player)
        assert player.host.status.startswith("α ≥ β: ")
        step = next(e.label for e in player.host.page.elements if e.id == "status")
        seen.append((player.host.fragment, step))
    assert len(set(seen[:-1])) == count
    assert opened(seen[count // 2][0], size=size).text.count(seen[count // 2][1]) == 1


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (800, 450), (1280, 720)], ids=str)
@pytest.mark.parametrize("link", ["lab=tree&seed=3", "lab=tree&use=table&projector=1"])
def test_the_cut_being_explained_is_in_view(link, size, monkeypatch):
    player = opened(link, size=size)
    for _ in range(4):
        player.keys("c")
        settle(player)
        nodes = drawn(player, monkeypatch)
        drawing = next(iter(nodes.values()))[2]
        look, box, _ = nodes[drawing.marked.path]
        view = pygame.FRect(drawing.camera.box)
        assert look.window[0] >= look.window[1]
        assert view.contains(box.inset(0, -26 * drawing.camera.scale))
        for child in [each for each in drawing.marked.children if each.state == "pruned"][:1]:
            assert view.top < drawing.camera.to_screen(drawing.diagram.boxes[child]).y < view.bottom


def test_stepping_tells_of_each_round_twin_and_table_hit():
    player = opened("lab=tree&board=3x3&moves=b2,a1,c3&use=table,symmetry,deepening&depth=4")
    end = player.text
    player.keys("Home")
    while player.control("Step forward").enabled:
        player.keys("PageDown")
    assert player.text == end
    told = " ".join(player.host.said)
    for sentence in (
        "Round 1 looks 1 move ahead.",
        "twins are skipped: a2 mirrors b1; a3 mirrors c1; b3 mirrors c2.",
        "Round 2 starts again at the root",
        "Try b1 first: it was best in the round before.",
        "table hit",
    ):
        assert sentence in told
    player.press("Round 2: 11 nodes")
    player.keys("ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight")
    assert "At a2. A twin of b1" in player.text
    assert opened(player.host.fragment).text == player.text


def test_a_table_hit_names_its_source():
    link = "lab=tree&board=3x3&moves=b2,a1,c3,a3&use=table&algorithm=minimax"
    player = opened(f"{link}&open=2,2.3&node=2.3.1")
    assert "Table hit: node 16 reached this position by b1 c2 c1. It is worth" in player.text


def test_homework_is_whole_and_is_the_tree_that_was_typed():
    def blank(player):
        player.press("More", "Save blank")
        return player.host.files.get("qubic-blank.png")

    whole = blank(opened(NUMBERS))
    assert blank(opened(NUMBERS + "&fold=2")) == whole
    for typed, wanted in ((NUMBERS.split("=")[-1], whole), ("[[1,", None)):
        player = opened("lab=tree&seed=1")
        player.press("Setup")
        player.send(events.Typed("numbers", typed))
        player.press("Close")
        assert blank(player) == wanted


def test_pruned_leaves_keep_their_numbers(monkeypatch):
    nodes = drawn(opened("lab=tree&tree=[[3],[2,-1234.56]]"), monkeypatch)
    assert nodes[1, 1][0] == Look("pruned", "−1234.56")


def test_the_big_board_has_coordinates():
    player = opened("lab=tree&board=3x3&depth=1")
    player.wait()
    box = next(each.box for each in player.host.page.elements if each.id == "node")
    lettering = pygame.mask.from_threshold(player.surface.subsurface(box), DARK.muted, (40, 40, 40))
    assert lettering.count() > 20


def test_a_frame_of_a_huge_tree_draws_only_what_is_in_view(monkeypatch):
    paths = ",".join(f"1.{index}" for index in range(1, 11))
    player = opened(f"lab=tree&board=19x19-k5&depth=3&algorithm=minimax&nodes=4000&open=1,{paths}")
    looked, look = [], Diagram.look
    monkeypatch.setattr(Diagram, "look", lambda *parts: looked.append(1) or look(*parts))
    assert 0 < len(drawn(player, monkeypatch)) < 100
    assert len(looked) < 400
