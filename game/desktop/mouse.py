"""The mouse: clicks on controls, and everything else passed to the game."""

from collections.abc import Callable
from typing import Literal

import pygame

from qubic.game.desktop.controls import Controls
from qubic.game.host import Activated, Element, Event, Pointer, Wheel

Phase = Literal["down", "move", "up", "cancel", "leave"]

PIXELS_PER_NOTCH = 100
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
# SDL has no open or closed hand, so a board that can be turned keeps the arrow until it is held.
SHAPES = {
    "default": pygame.SYSTEM_CURSOR_ARROW,
    "pointer": pygame.SYSTEM_CURSOR_HAND,
    "grab": pygame.SYSTEM_CURSOR_ARROW,
    "grabbing": pygame.SYSTEM_CURSOR_SIZEALL,
}


class Mouse:
    """Follows one press at a time. `index_at` finds the character of a text box at a point."""

    def __init__(
        self,
        controls: Controls,
        send: Callable[[Event], None],
        index_at: Callable[[Element, float, float], int],
    ) -> None:
        self._controls = controls
        self._send = send
        self._index_at = index_at
        self._position = (0.0, 0.0)
        self._inside = False
        self._touch = False
        self._button: int | None = None
        self._secondary = False
        self._pressed: Element | None = None

    @property
    def hovered(self) -> Element | None:
        """The control under the pointer, unless the board is being dragged across it."""
        return self._controls.at(*self._position) if self._inside and not self._dragging else None

    @property
    def shape(self) -> int:
        """The system cursor to show."""
        element = self.hovered
        if element is None:
            return SHAPES[self._controls.page.pointer]
        if not element.enabled:
            return pygame.SYSTEM_CURSOR_ARROW
        return pygame.SYSTEM_CURSOR_IBEAM if element.role == "textbox" else SHAPES["pointer"]

    @property
    def _dragging(self) -> bool:
        return self._button is not None and self._pressed is None

    def handle(self, event: pygame.Event) -> None:
        """Take any pygame event; those that don't concern the mouse are ignored."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._position, self._inside = event.pos, True
            self._touch = bool(getattr(event, "touch", False))
        match event.type:
            case pygame.MOUSEMOTION:
                self._place_caret(select=True)
                self._report("move")
            case pygame.MOUSEBUTTONDOWN if self._button is None and event.button in BUTTONS:
                self._press(event.button)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._release("up", repeat=getattr(event, "clicks", 1) > 1)
            case pygame.WINDOWFOCUSLOST:
                self._release("cancel")
            case pygame.MOUSEWHEEL if event.precise_y:
                self._send(Wheel(*self._position, -event.precise_y * PIXELS_PER_NOTCH))
            case pygame.WINDOWLEAVE if not self._dragging:
                self._inside = False
                self._report("leave")

    def _press(self, button: int) -> None:
        shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        self._button = button
        self._secondary = shift or button != pygame.BUTTON_LEFT
        self._pressed = self._controls.at(*self._position)
        self._controls.using_keyboard = False
        if self._pressed:
            self._controls.focus(self._pressed.id)
            self._place_caret(select=shift)
        else:
            self._controls.focus(None)
            self._report("down")

    def _release(self, phase: Phase, *, repeat: bool = False) -> None:
        pressed, under = self._pressed, self.hovered
        if self._dragging:
            self._report(phase, repeat=repeat)
        elif pressed and under and under.id == pressed.id and phase == "up":
            clickable = pressed.enabled and under.enabled and under.role != "textbox"
            if clickable and self._button == pygame.BUTTON_LEFT:
                self._send(Activated(under.id, repeat))
        self._button = self._pressed = None
        self._secondary = False

    def _place_caret(self, *, select: bool) -> None:
        field = self._controls.field
        if field and self._pressed and self._pressed.id == self._controls.focus_id:
            field.move(self._index_at(self._pressed, *self._position), select=select)

    def _report(self, phase: Phase, *, repeat: bool = False) -> None:
        x, y = self._position
        self._send(
            Pointer(phase, x, y, touch=self._touch, secondary=self._secondary, repeat=repeat)
        )
