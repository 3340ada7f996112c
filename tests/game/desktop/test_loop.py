"""The host's side of the contract, met by a game that only records its events."""

from contextlib import closing
from dataclasses import replace

import pygame
import pytest

from qubic.game.art import cached_media
from qubic.game.box import Box
from qubic.game.desktop.engine_process import EngineProcess
from qubic.game.desktop.field import LONGEST_TEXT
from qubic.game.desktop.host import DesktopHost
from qubic.game.desktop.loop import Loop
from qubic.game.desktop.overlay import Overlay
from qubic.game.desktop.window import open_window, start_display
from qubic.game.host import (
    GRID,
    Activated,
    Copied,
    Element,
    Focused,
    Grid,
    Key,
    Navigated,
    Page,
    Pointer,
    Preferences,
    Received,
    Resized,
    Typed,
    Visibility,
    Wheel,
)
from qubic.game.paint.assets import Assets
from tests.game.desktop.scripted_engine import ScriptedEngine

TITLE, EASY, HARD, MASTER, UNDO, MOVE, START = Box(20, 20, 200, 350).rows(7, gap=8)
BOARD = (400, 300)
CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT
PAGE = Page(
    "playing",
    "Qubic",
    (
        Element("title", "heading", "Qubic", TITLE),
        Element("easy", "radio", "Easy", EASY, group="Level"),
        Element("hard", "radio", "Hard", HARD, group="Level", checked=True),
        Element("master", "radio", "Master", MASTER, group="Level", enabled=False),
        Element("undo", "button", "Undo", UNDO, enabled=False),
        Element("move", "textbox", "Move", MOVE, hint="Type a move"),
        Element("start", "button", "Start", START, hint="Start a game"),
    ),
    Grid("Board", (), "1a1"),
)


class Recorder:
    def __init__(self):
        self.events = []
        self.frames = 0
        self.surface = None

    def handle(self, event):
        self.events.append(event)
        return True

    def frame(self, surface):
        self.frames += 1
        self.surface = surface
        return False

    def idle_for(self):
        return None

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


@pytest.fixture(scope="module")
def engine():
    with closing(EngineProcess(ScriptedEngine)) as process:
        yield process


@pytest.fixture
def game():
    return Recorder()


@pytest.fixture
def user(game, engine, user_of, tmp_path):
    start_display()
    media = cached_media()
    with open_window(media / "icon.png") as window:
        host = DesktopHost(engine, tmp_path, media)
        host.present(PAGE)
        loop = Loop(window, host, game, Overlay(Assets(media)))
        loop.step(0)
        yield user_of(loop)
    pygame.mixer.quit()
    pygame.display.quit()


def with_value(text):
    elements = (replace(e, value=text) if e.id == "move" else e for e in PAGE.elements)
    return replace(PAGE, elements=tuple(elements))


def test_the_game_is_told_its_size_its_preferences_and_its_address(user, game):
    assert [type(event) for event in game.events[:3]] == [Resized, Preferences, Navigated]
    user.loop.window.size = (500, 600)
    user.loop.step(0)
    assert game.heard(Resized)[-1] == Resized(500, 600, 1)
    assert game.surface.size == (500, 600)


def test_an_idle_game_is_not_asked_for_frames(user, game):
    game.frames = 0
    user.loop.step(0.2)
    assert game.frames == 1


def test_minimising_restoring_and_closing(user, game):
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN, pygame.WINDOWRESTORED, pygame.QUIT):
        user.post(kind)
    assert game.heard(Visibility) == [Visibility(False), Visibility(True)]
    assert not user.loop.running


def test_tab_visits_the_grid_the_checked_radio_and_enabled_controls(user, game):
    user.press(*["Tab"] * 5)
    user.press("Tab", "Tab", mod=SHIFT)
    visited = [event.id for event in game.heard(Focused)]
    assert visited == [GRID, "hard", "move", "start", GRID, "start", "move"]
    assert game.heard(Focused)[0] == Focused(GRID, "1a1")
    assert game.heard(Key) == []


def test_the_ring_shows_for_keys_only_and_stays_off_the_games_picture(user, game):
    plain = user.pixels()
    user.press("Tab", mod=SHIFT)
    assert user.pixels() != plain
    assert not any(pygame.image.tobytes(game.surface, "RGB"))
    user.click(EASY)
    assert user.pixels() == plain


def test_focus_leaves_an_element_that_goes_away(user, game):
    user.click(START)
    user.loop.host.present(replace(PAGE, elements=PAGE.elements[:-1]))
    user.press("Enter")
    assert game.events[-2:] == [Focused(None), Key("Enter")]


def test_arrows_choose_within_a_group_and_skip_what_is_disabled(user, game):
    user.loop.host.focus("hard")
    user.press("ArrowRight", "ArrowUp")
    assert game.heard(Activated) == [Activated("easy"), Activated("hard")]
    assert game.heard(Key) == []


@pytest.mark.parametrize("key", ["ArrowDown", " "])
@pytest.mark.parametrize("role", ["tab", "switch", "button"])
def test_a_click_gives_a_control_no_keys(user, game, role, key):
    user.loop.host.present(replace(PAGE, elements=(Element("tree", role, "Tree", START),)))
    user.click(START)
    user.press(key)
    assert (game.heard(Activated), game.heard(Key)) == ([Activated("tree")], [Key(key)])


def test_enter_and_space_activate_once_however_long_they_are_held(user, game):
    user.loop.host.focus("start")
    user.hold("Enter")
    user.press("Enter", " ")
    assert game.heard(Activated) == [Activated("start")] * 2


def test_other_keys_reach_the_game_under_their_dom_names(user, game):
    user.loop.host.focus(GRID)
    user.press("ArrowLeft", "Enter", " ", "PageUp", "?", "F5", "left shift")
    user.press("a", mod=pygame.KMOD_LALT)
    user.press("z", mod=CTRL | SHIFT)
    plain = [Key(name) for name in ("ArrowLeft", "Enter", " ", "PageUp", "?")]
    assert game.heard(Key) == [*plain, Key("Z", shift=True, control=True)]


def test_a_click_needs_the_left_button_to_go_down_and_up_on_one_enabled_control(user, game):
    user.drag(START.centre, EASY.centre)
    user.drag(START.centre, START.centre, pygame.BUTTON_RIGHT)
    user.click(UNDO)
    user.click(START)
    assert game.heard(Activated) == [Activated("start")]
    assert {event.phase for event in game.heard(Pointer)} == {"move"}


def test_a_drag_from_the_board_stays_the_games(user, game):
    user.drag(BOARD, START.centre, pygame.BUTTON_RIGHT)
    user.post(pygame.MOUSEBUTTONDOWN, pos=BOARD, button=pygame.BUTTON_LEFT)
    user.post(pygame.WINDOWFOCUSLOST)
    user.post(pygame.MOUSEWHEEL, precise_y=-1.0)
    presses = [(e.phase, e.secondary) for e in game.heard(Pointer) if e.phase != "move"]
    assert presses == [("down", True), ("up", True), ("down", False), ("cancel", False)]
    assert game.heard(Wheel) == [Wheel(*BOARD, 100)]
    assert game.heard(Activated) == []


def test_the_second_click_of_a_double_click_is_marked(user, game):
    for clicks in (1, 2):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            user.post(kind, pos=BOARD, button=pygame.BUTTON_LEFT, clicks=clicks)
    assert [event.repeat for event in game.heard(Pointer)] == [False, False, False, True]


def test_the_second_part_of_a_double_click_is_marked_as_one(user, game):
    for clicks, place in ((1, BOARD), (2, START.centre)):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            user.post(kind, pos=place, button=pygame.BUTTON_LEFT, clicks=clicks)
    assert game.heard(Activated) == [Activated("start", repeat=True)]


def test_the_pointer_takes_the_shape_of_what_is_under_it(user, monkeypatch):
    shapes = []
    monkeypatch.setattr(pygame.mouse, "set_cursor", shapes.append)
    for box in (START, MOVE, UNDO):
        user.post(pygame.MOUSEMOTION, pos=box.centre)
    hand, beam = pygame.SYSTEM_CURSOR_HAND, pygame.SYSTEM_CURSOR_IBEAM
    assert shapes == [hand, beam, pygame.SYSTEM_CURSOR_ARROW]


def test_a_tooltip_follows_a_pause_and_leaves_with_the_pointer(user):
    plain = user.pixels()
    user.post(pygame.MOUSEMOTION, pos=START.centre)
    user.wait_until(lambda: user.pixels() != plain)
    user.post(pygame.WINDOWLEAVE)
    assert user.pixels() == plain


def test_typing_and_editing_stay_in_the_field(user, game):
    user.click(MOVE)
    user.press("2", "x", "3", "ArrowLeft", "Backspace", "b", "Home", "Backspace", "Enter", "Escape")
    assert [event.text for event in game.heard(Typed)[:-1]] == ["2", "2x", "2x3", "23", "2b3"]
    assert game.heard(Typed)[-1] == Typed("move", "2b3", submitted=True)
    assert game.heard(Key) == [Key("Escape")]


def test_a_value_replaces_the_text_only_when_it_changes(user):
    user.click(MOVE)
    user.press("a", "c", "ArrowLeft")
    user.loop.host.present(with_value(""))
    user.loop.host.present(with_value("ac"))
    user.press("b")
    assert user.controls.field.text == "abc"
    user.loop.host.present(with_value(""))
    assert user.controls.field.text == ""


def test_a_shortcut_that_focuses_the_field_is_not_typed_into_it(user, game):
    game.handle = lambda event: event == Key("/") and user.loop.host.focus("move")
    user.press("/", "a")
    assert user.controls.field.text == "a"


def test_pasting_makes_one_line_and_cutting_takes_the_selection(user):
    user.click(MOVE)
    pygame.scrap.put_text("\ufeff1a1\r\n2b2\t3c3\n")
    user.press("v", mod=CTRL)
    assert user.controls.field.text == "1a1 2b2 3c3"
    user.press("ArrowLeft", mod=CTRL | SHIFT)
    user.press("x", mod=CTRL)
    assert (user.controls.field.text, pygame.scrap.get_text()) == ("1a1 2b2 ", "3c3")


def test_a_long_text_scrolls_to_its_caret_and_a_longer_one_is_refused(user):
    user.click(MOVE)
    pygame.scrap.put_text("m" * LONGEST_TEXT)
    user.press("v", "v", mod=CTRL)
    assert len(user.controls.field.text) == LONGEST_TEXT
    user.click(MOVE)
    assert LONGEST_TEXT - 20 < user.controls.field.caret < LONGEST_TEXT


def test_copying_a_link(user, game):
    user.loop.host.copy(user.loop.host.link("board=qubic"))
    user.loop.step(0)
    assert pygame.scrap.get_text() == "http://127.0.0.1:8000/#board=qubic"
    assert game.heard(Copied) == [Copied(True)]


@pytest.mark.parametrize(("driver", "opens"), [("dummy", True), ("absent", False)])
def test_sound_needs_a_device_and_is_silent_without(user, monkeypatch, driver, opens):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    pygame.mixer.quit()
    user.loop.host.play_sound(next(cached_media().glob("*.wav")).stem)
    assert bool(pygame.mixer.get_init()) == opens


def test_ctrl_v_brings_the_whole_clipboard_where_the_page_takes_it(user, game, monkeypatch):
    monkeypatch.setattr("qubic.game.desktop.clipboard.paste", lambda: "a1\nb2")
    user.press("v", mod=CTRL)
    assert game.heard(Received) == []
    user.loop.host.present(replace(PAGE, takes_paste=True))
    user.press("v", mod=pygame.KMOD_LGUI)
    user.post(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=CTRL, unicode="")
    assert game.heard(Received) == [Received.of(b"a1\nb2")] * 2
    user.click(MOVE)
    user.press("v", mod=CTRL)
    assert game.heard(Typed) == [Typed("move", "a1 b2")]
