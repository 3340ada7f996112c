"""Buttons and frames that several screens share."""

from collections.abc import Callable
from dataclasses import replace

from qubic.game.box import Box
from qubic.game.context import Context
from qubic.game.ui.controls import Button
from qubic.game.ui.widgets import Widget, heading

NOWHERE = Box(0, 0, 0, 0)


def tool(
    label: str, icon: str, action: Callable[[], object], key: str = "", enabled: bool = True
) -> Button:
    """A button with its icon above its name, for `in_row` to place."""
    hint = f"Key: {key}" if key else ""
    return Button(
        NOWHERE, label, label, action, icon=icon, stacked=True, enabled=enabled, hint=hint
    )


def in_row(box: Box, buttons: list[Button], gap: float = 6) -> list[Widget]:
    places = box.columns(len(buttons), gap)
    return [replace(button, box=place) for button, place in zip(buttons, places, strict=True)]


def sound_switch(context: Context) -> Button:
    on = context.settings.sound
    button = tool("Sound", "sound" if on else "muted", context.toggle_sound, "M")
    return replace(button, role="switch", checked=on, text="Sound" if on else "Muted")


def page_frame(
    context: Context, title: str, back: Callable[[], object], width: float, height: float
) -> tuple[list[Widget], Box]:
    """A title with a Back button, and the box below them, in a page of at most this size."""
    low = context.viewport.shape == "sideways"
    page = context.viewport.area.inset(14, 8 if low else 14).centred(width, height)
    top, body = page.cut_top(44, 6 if low else 12)
    button, name = top.cut_right(96, 8)
    back_button = Button(button, "Back", "Back", back, icon="back", hint="Key: Escape")
    return [heading(name, title), back_button], body
