"""The desktop's editor, by keys."""

import pygame
import pytest

from qubic.game.art import cached_media
from qubic.game.box import Box
from qubic.game.desktop.controls import Controls
from qubic.game.desktop.overlay import Overlay, scene_of
from qubic.game.host import Code, Element, Key, Page, Typed
from qubic.game.paint.assets import Assets

BOX = Box(0, 0, 300, 120)


def editing(text, marked_line=None):
    sent = []
    controls = Controls(sent.append)
    editor = Element("code", "textbox", "Code", BOX, value=text, code=Code(14, marked_line))
    controls.present(Page("menu", "", (editor, Element("run", "button", "Run", BOX))))
    controls.focus("code")
    return controls, sent


@pytest.mark.parametrize(
    ("before", "keys", "after"),
    [
        ("  if a:  # b", "End Enter", "  if a:  # b\n      |"),
        ("ab", "ArrowRight Tab", "a   |b"),
        ("        ", "End Backspace", "    |"),
        ("a\n\nb\nc", "+ArrowDown +ArrowDown +ArrowDown Tab", "    a\n\n    b|\nc"),
        ("a\n      b", "ArrowDown End +Tab", "a\n  b|"),
        ("abc\nd", "End ArrowDown ArrowDown", "abc\nd|"),
        ("a", "End Enter Tab ^z ^z ^z ^y", "a\n|"),
    ],
)
def test_keys_edit_as_in_the_browser(before, keys, after):
    controls, _ = editing(before)
    for name in keys.split():
        controls.press(Key(name.lstrip("+^"), shift=name[0] == "+", control=name[0] == "^"))
    field = controls.field
    assert f"{field.text[: field.caret]}|{field.text[field.caret :]}" == after


def test_pasted_lines_stay_lines_and_the_keyboard_can_run_them_and_leave():
    controls, sent = editing("")
    controls.type("a\r\n\tb\n")
    controls.press(Key("Enter", control=True))
    assert sent[-1] == Typed("code", "a\n\tb\n", submitted=True)
    controls.press(Key("Escape"))
    controls.press(Key("Tab"))
    assert controls.focus_id == "run"
    for _ in range(2):
        controls.press(Key("Tab"))
    assert (controls.focus_id, controls.fields["code"].text) == ("run", "a\n\tb\n")


def test_the_marked_line_is_scrolled_to_and_a_click_finds_it():
    controls, _ = editing("".join(f"{number}\n" for number in range(1, 100)), marked_line=60)
    overlay, surface = Overlay(Assets(cached_media())), pygame.Surface((300, 120))
    overlay.draw(surface, scene_of(controls, None))
    [*tinted] = (y for y in range(120) if surface.get_at((250, y)).r > surface.get_at((250, y)).g)
    at = overlay.index_at(controls.focused, controls.field, 0, tinted[5])
    assert controls.field.text[at:].startswith("60\n")
