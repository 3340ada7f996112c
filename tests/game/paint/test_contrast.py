"""WCAG 2.2 AA over the palettes, since no page checker can see into a canvas."""

import re
from importlib.resources import files
from itertools import product

import pygame
import pytest

from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.position import Position, Side, replay
from qubic.game.art.media import cached_media
from qubic.game.box import Box
from qubic.game.paint.assets import Assets
from qubic.game.paint.looks import Look, look_of
from qubic.game.paint.palette import palette_for
from qubic.game.paint.theme import DARK, LIGHT
from qubic.game.view import BoardView, Mark, Scene

TEXT, GRAPHICS = 4.5, 3
SURFACES = ("background", "panel", "control", "control_hover")

both_themes = pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
every_look = pytest.mark.parametrize("look", Look)


def luminance(colour):
    shares = (part / 255 for part in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def too_faint(inks, grounds, least):
    ratios = ((ink, ground, contrast(ink, ground)) for ink, ground in product(inks, grounds))
    return [(ink, ground, round(ratio, 2)) for ink, ground, ratio in ratios if ratio < least]


def test_the_formula_gives_the_known_ratios():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.005)


@both_themes
def test_text_on_every_surface(theme):
    inks = (theme.text, theme.muted, theme.error, theme.x, theme.o)
    assert too_faint(inks, [getattr(theme, name) for name in SURFACES], TEXT) == []
    assert too_faint([theme.on_accent], (theme.accent, theme.accent_hover), TEXT) == []
    assert too_faint((theme.text, theme.muted), [palette_for(theme).glow], TEXT) == []


@both_themes
def test_the_edges_of_fields(theme):
    assert too_faint([theme.outline], (theme.background, theme.panel), GRAPHICS) == []


@both_themes
@every_look
def test_strokes_marks_and_coordinates_on_every_kind_of_cell(theme, look):
    palette = palette_for(theme, look)
    cells = (*palette.tiles, *palette.tints, palette.lit)
    for ink in (*palette.sides, palette.ink):
        if too_faint([ink], cells, GRAPHICS):
            assert too_faint([palette.casing], (ink, *cells), GRAPHICS) == []
    grounds = {Look.STONES: palette.tiles, Look.DISCS: palette.edges}
    behind = grounds.get(look, (theme.background, palette.glow))
    assert too_faint([palette.names], behind, TEXT) == []


@both_themes
def test_rods_on_their_base_and_above_it(theme):
    palette = palette_for(theme, Look.BEADS)
    rod = Assets(cached_media()).tinted("rod", (8, 8), palette.rod)
    behind = (*palette.tiles, theme.background, palette.glow)
    assert too_faint([pygame.transform.average_color(rod)[:3]], behind, GRAPHICS) == []


def test_the_pages_styles_have_the_same_colours():
    page = files("qubic.web").joinpath("page/index.html").read_text("utf-8")
    for theme, block in zip((LIGHT, DARK), re.findall(r":root \{(.*?)\}", page, re.S), strict=True):
        colours = re.findall(r"--([\w-]+): #(\w{6})", block)
        assert colours
        for name, digits in colours:
            assert tuple(bytes.fromhex(digits)) == getattr(theme, name.replace("-", "_")), name


@both_themes
@pytest.mark.parametrize("name", ["qubic", "score4", "connect4", "gomoku", "tictactoe"])
@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("ghost", [False, True], ids=["piece", "ghost"])
def test_a_piece_or_a_ghost_stands_out_from_what_it_is_drawn_on(theme, name, side, ghost):
    """A piece is shaded, so each row through it must cross a colour with enough contrast."""
    board, window = parse_board(name), pygame.Surface((1200, 1200))
    view = BoardView(board, Assets(cached_media()))
    view.place(Box(0, 0, 600, 600))
    if ghost:
        scene = Scene(Position(board), marks=(Mark(1, side, "ghost"),))
    else:
        scene = Scene(replay(board, [1, board.width - 1], side))
    view.show(scene, 0, animate=False)
    view.draw(window, 2, theme)
    palette, cell = palette_for(theme, look_of(board)), view.cell_box(1).scaled(2)
    x, y = map(round, cell.centre)
    reach = round((0.39 if name == "connect4" else 0.5) * cell.width)
    for row in range(y - round(cell.height / 5), y, 2):
        colours = {window.get_at((column, row))[:3] for column in range(x - reach, x + reach)}
        for ground in (*palette.tiles, palette.lit if ghost else palette.tints[side]):
            assert max(contrast(colour, ground) for colour in colours) >= GRAPHICS, row
