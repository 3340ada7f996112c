"""Pixels, changes, versions and animation."""

import math
import random
from dataclasses import replace

import pygame
import pytest

from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.rules.position import Position, Side, replay
from qubic.game.box import Box
from qubic.game.host import Pointer
from qubic.game.paint.palette import LINE_ON_WOOD, RING_ON_WOOD, palette_for
from qubic.game.paint.theme import DARK, LIGHT
from qubic.game.view import BoardView, Heat, Mark, Scene, piece_picture, thumbnail

BOARDS = ["qubic", "score4", "tictactoe", "connect4", "19x19-k5", "8x3x8", "3x19-gravity"]
BOX = Box(10, 20, 300, 400)
UNTOUCHED = (255, 0, 255)


def opened(assets, name):
    view = BoardView(parse_board(name), assets)
    view.place(BOX)
    return view


def painted(view, scale=1, theme=DARK, clip=None):
    window = pygame.Surface((round(330 * scale), round(440 * scale)))
    window.fill(UNTOUCHED)
    window.set_clip(clip)
    view.draw(window, scale, theme)
    window.set_clip(None)
    return window


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def touched(window):
    mask = pygame.mask.from_threshold(window, UNTOUCHED, (1, 1, 1))
    mask.invert()
    return mask.get_bounding_rects()


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize(("scale", "theme"), [(1, DARK), (1.5, LIGHT)])
def test_it_paints_its_box_and_nothing_else(assets, name, scale, theme):
    view = opened(assets, name)
    view.show(Scene(replay(view.board, [0, 1]), 2, cursor=2), 0)
    assert painted(view, scale, theme).get_at(BOX.scaled(scale)[:2])[:3] == theme.background
    view.wheel(100, 100, -400)
    assert touched(painted(view, scale, theme)) == [pygame.Rect(BOX.scaled(scale))]
    clip = pygame.Rect(50, 60, 70, 80)
    assert touched(painted(view, scale, theme, clip)) == [clip]


@pytest.mark.parametrize("name", BOARDS)
def test_every_part_of_a_scene_shows(assets, name):
    view = opened(assets, name)
    plain = Scene(replay(view.board, [0, 1]))
    changes = [{}, {"cursor": 2}, {"lines": (view.board.lines[0],)}]
    changes += [{"pointed": 2, **more} for more in ({}, {"ghost": False}, {"selected": True})]
    changes += [
        {"marks": (Mark(2, side, kind, "5"),)}
        for kind in ("ring", "ghost", "dot", "label")
        for side in (*Side, None)
    ]
    pictures, versions = set(), set()
    for change in changes:
        view.show(replace(plain, **change), 0)
        pictures.add(pixels(painted(view)))
        versions.add(view.version)
    assert len(pictures) == len(versions) == len(changes)


@pytest.mark.parametrize(
    ("name", "moves"),
    [("qubic", "1a1 1b1 2b2 1c1 3c3 1d1 4d4"), ("connect4", "1212121"), ("3x3", "a1 a2 b1 b2 c1")],
)
def test_animation_ends_on_the_picture_that_reduced_motion_shows_at_once(assets, name, moves):
    view, still = opened(assets, name), opened(assets, name)
    won = parse_position(view.board, moves)
    for each, animate in ((view, True), (still, False)):
        each.show(Scene(won.rewind(len(won.moves) - 1)), 0, animate)
        each.command("zoom_in")
        each.show(Scene(won), 10, animate)
        assert each.animating == animate
    frames = {}
    for tick in range(40):
        view.show(Scene(won), 10 + tick / 20)
        frame = pixels(painted(view))
        assert frames.setdefault(view.version, frame) == frame
    assert 10 < len(frames) < 38
    assert not view.animating
    assert frame == pixels(painted(still))


def test_an_undo_is_not_animated(assets):
    view = opened(assets, "qubic")
    for now, cells in enumerate(([0], [0, 1], [0])):
        view.show(Scene(replay(view.board, cells)), now / 100)
        assert view.animating == (len(cells) == 2)


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_at_rest_is_sharp_however_it_came_there(assets, name):
    view, stepped = opened(assets, name), opened(assets, name)
    scene = Scene(replay(view.board, [0, 1]), 2)
    for each in (view, stepped):
        each.command("zoom_in")
    stepped.show(scene, 0, animate=False)
    for tick in range(8):
        view.show(scene, tick / 20)
        painted(view, 2)
    assert view.resting
    assert pixels(painted(view, 2)) == pixels(painted(stepped, 2))
    for phase, x in (("down", 100), ("move", 170), ("up", 170)):
        view.pointer(Pointer(phase, x, 100))
        painted(view, 2)
        stepped.pointer(Pointer(phase, x, 100))
    for each in (view, stepped):
        each.show(scene, 1, animate=False)
    stepped.place(BOX._replace(x=11))
    stepped.place(BOX)
    assert pixels(painted(view, 2)) == pixels(painted(stepped, 2))


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize("box", [Box(0, 0, 0, 0), Box(5, 5, 12, 9), Box(-40, -40, 900, 60)])
def test_a_cramped_box_is_not_overrun(assets, name, box):
    view = opened(assets, name)
    view.place(box, 0)
    view.show(Scene(replay(view.board, [0]), 1, cursor=1, marks=(Mark(2, None, "label", "D"),)), 0)
    assert all(pygame.Rect(box).contains(rect) for rect in touched(painted(view)))


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize("size", [(40, 40), (300, 180)])
def test_a_thumbnail_shows_the_pieces_on_a_clear_background(assets, name, size):
    board = parse_board(name)
    positions = Position(board), replay(board, [0]), replay(board, [0], Side.O)
    pictures = [thumbnail(position, assets, DARK, size) for position in positions]
    assert len(set(map(pixels, pictures))) == 3
    assert all(each.get_size() == size and each.get_at((0, 0)).a == 0 for each in pictures)


def random_scene(chance, position):
    board = position.board

    def cell():
        return chance.choice([None, chance.randrange(board.size)])

    kinds = ("ring", "ghost", "dot", "label")
    marks = [
        Mark(chance.randrange(4), chance.choice([*Side, None]), chance.choice(kinds), "12")
        for _ in range(chance.randrange(4))
    ]
    lines = chance.sample(board.lines, chance.randrange(3))
    return Scene(position, cell(), True, chance.random() < 0.5, cell(), tuple(marks), tuple(lines))


@pytest.mark.parametrize("name", [*BOARDS, "3x3x3"])
@pytest.mark.parametrize(("scale", "theme"), [(1, DARK), (1.7, LIGHT)])
def test_redrawing_only_the_changes_gives_the_whole_picture(assets, name, scale, theme):
    view, chance = opened(assets, name), random.Random(name)
    scene, now = Scene(Position(view.board)), 0
    assert view.changes() is None
    window = painted(view, scale, theme)
    for _ in range(70):
        position, luck, version = scene.position, chance.random(), view.version
        if luck < 0.3 and not position.is_over:
            scene = replace(
                scene, position=position.play(chance.choice(position.legal_moves()[:9]))
            )
        elif luck < 0.5:
            scene = random_scene(chance, position)
        elif luck < 0.53:
            scene = Scene(position.rewind(len(position.moves) - 2))
        elif luck < 0.6:
            view.command(chance.choice(["zoom_in", "turn_left", "pan_up", "flat", "reset"]))
        now += chance.uniform(0.01, 0.15)
        view.show(scene, now)
        changes = view.changes()
        assert view.version != version or not changes
        for box in changes:
            window.set_clip([round(side) for side in box.scaled(scale)])
            view.draw(window, scale, theme)
        assert pixels(window) == pixels(painted(view, scale, theme))


@pytest.mark.parametrize("name", ["qubic", "score4", "connect4", "gomoku"])
def test_a_dropping_piece_changes_little_of_the_board(assets, name):
    view = opened(assets, name)
    scene = Scene(replay(view.board, [2]))
    for now, each in ((0, Scene(Position(view.board))), (1, scene), (1.1, scene)):
        view.show(each, now)
        painted(view)
    view.show(scene, 1.12)
    assert 0 < sum(box.width * box.height for box in view.changes()) < BOX.width * BOX.height / 8
    view.release()
    assert view.changes() is None


def count_near(window, place, colour, reach=10):
    patch = window.subsurface(place[0] - reach, place[1] - reach, 2 * reach, 2 * reach)
    return pygame.mask.from_threshold(patch, colour, (12, 12, 12)).count()


def test_a_live_line_has_its_owners_colour_and_grows_heavier(assets):
    view, weights = opened(assets, "qubic"), []
    for moves in ("1a1 4a4", "1a1 4a4 1b1 4a3", "1a1 4a4 1b1 4a3 2a1 1c1", "4a4 1a1"):
        view.show(Scene(parse_position(view.board, moves), pointed=3), 0, animate=False)
        (x, y), (far_x, far_y) = (view.cell_box(cell).scaled(3).centre for cell in (2, 3))
        window, between = painted(view, 3), ((x + far_x) / 2, (y + far_y) / 2 - 18)
        weights.append([count_near(window, between, each, 8) for each in palette_for(DARK).sides])
    one, two, blocked, others = weights
    assert 0 < one[0] < two[0]
    assert one[1] == two[1] == blocked[0] == others[0] == 0
    assert others[1] == pytest.approx(one[0], rel=0.2)


def test_among_stones_a_line_and_a_ring_are_on_top_and_a_label_replaces_the_dot(assets):
    view = opened(assets, "gomoku")
    position = parse_position(view.board, "g8 a1 h8 a2 i8 a4")
    first, _, middle, _, end, last = position.moves

    def seen(scene, cell, colour):
        view.show(scene, 0, animate=False)
        return count_near(painted(view, 3), view.cell_box(cell).scaled(3).centre, colour, 30)

    marks = Mark(first, Side.X, "ring"), Mark(last, None, "label", "?")
    marked = Scene(position, marks=marks, lines=((first, middle, end),))
    assert seen(marked, middle, LINE_ON_WOOD) > 500 and seen(marked, first, RING_ON_WOOD) > 300
    assert seen(Scene(position), last, (226, 56, 48)) > 0 == seen(marked, last, (226, 56, 48))


def test_heat_leaves_an_empty_hole_empty(assets):
    view, pictures = opened(assets, "connect4"), set()
    for marks in ((), (Mark(3, None, "heat", "W9", Heat("win", 1)),)):
        view.show(Scene(Position(view.board), marks=marks), 0)
        pictures.add(pixels(painted(view, theme=LIGHT).subsurface(view.cell_box(10))))
    assert len(pictures) == 1


def test_two_labels_on_a_cell_stand_side_by_side_in_their_order(assets):
    view = opened(assets, "qubic")
    marks = Mark(21, Side.O, "label", "O!"), Mark(21, Side.X, "label", "X!")
    view.show(Scene(Position(view.board), marks=marks), 0)
    window = painted(view, 2)
    first, second = (
        pygame.mask.from_threshold(window, colour, (4, 4, 4)).get_bounding_rects()
        for colour in (DARK.o, DARK.x)
    )
    assert max(rect.right for rect in first) <= min(rect.left for rect in second)


@pytest.mark.parametrize("name", ["qubic", "score4", "connect4", "gomoku", "8x8"])
def test_coordinates_stay_in_view_when_zoomed_in(assets, name, monkeypatch):
    view, written, write = opened(assets, name), {}, assets.text
    for _ in range(2):
        view.wheel(*BOX.centre, -400)

    def marked(text, *style):
        """Each text becomes a block of a colour of its own."""
        block = write(text, *style).copy()
        block.fill(written.setdefault(text, (255, 0, len(written))))
        return block

    monkeypatch.setattr(assets, "text", marked)
    window = painted(view)
    seen = {
        text
        for text, colour in written.items()
        if pygame.mask.from_threshold(window, colour, (1, 1, 1)).count()
    }
    cells = range(view.board.column_count if view.board.gravity else view.board.size)
    middle = min(cells, key=lambda cell: math.dist(view.cell_box(cell).centre, BOX.centre))
    x, y, _ = view.board.coordinates(middle)
    assert ({str(x + 1)} if name == "connect4" else {"abcdefghijklmno"[x], str(y + 1)}) <= seen


def test_each_game_has_pieces_of_its_own_that_differ_without_colour(assets):
    boards = map(parse_board, ("qubic", "score4", "connect4", "gomoku"))
    pairs = [[piece_picture(assets, board, side, 48) for side in Side] for board in boards]
    assert len({pixels(picture) for pair in pairs for picture in pair}) == 8
    for pair in pairs:
        greys = [pixels(pygame.transform.grayscale(picture)) for picture in pair]
        assert sum(abs(a - b) > 30 for a, b in zip(*greys, strict=True)) > 48 * 48 / 4
