"""The window's loop: sleep, pass input to the game, and show what it draws."""

import math
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import pygame

from qubic.game.desktop import clipboard, incoming
from qubic.game.desktop.host import DesktopHost
from qubic.game.desktop.keys import Keyboard
from qubic.game.desktop.mouse import Mouse
from qubic.game.desktop.overlay import Overlay, Scene, scene_of
from qubic.game.host import (
    PASTE_BOX,
    Element,
    Event,
    Key,
    Navigated,
    Preferences,
    Resized,
    Stored,
    Visibility,
)

FRAME_SECONDS = 1 / 60
TOOLTIP_DELAY = 0.6
LINES_PER_NOTCH = 3
# `pygame.event.wait` wakes every millisecond and hears neither the engine nor Ctrl+C. So the loop
# sleeps on the engine's pipe and looks for input between naps, which lengthen once input stops.
SHORT_NAP = 0.008
LONG_NAP = 0.04
DROWSY_AFTER = 2.0

VISIBILITY = {
    pygame.WINDOWHIDDEN: False,
    pygame.WINDOWMINIMIZED: False,
    pygame.WINDOWSHOWN: True,
    pygame.WINDOWRESTORED: True,
    pygame.WINDOWMAXIMIZED: True,
}


class Application(Protocol):
    """The part of `qubic.game.app.App` that a host drives."""

    def handle(self, event: Event) -> bool: ...

    def frame(self, surface: pygame.Surface) -> list[pygame.Rect]: ...

    def idle_for(self) -> float | None: ...


class Loop:
    """Joins a window to a game. Call `step` for as long as `running` is true."""

    def __init__(
        self, window: pygame.Window, host: DesktopHost, game: Application, overlay: Overlay
    ) -> None:
        self.window = window
        self.host = host
        self.running = True
        self._game = game
        self._overlay = overlay
        self._mouse = Mouse(host.controls, host.events.append, self._index_at)
        self._picture = pygame.Surface((0, 0))
        self._size: Resized | None = None
        self._shown: Scene | None = None
        """The overlay now on screen, or None if the window needs painting whatever it is."""
        self._shape = pygame.SYSTEM_CURSOR_ARROW
        self._visible = True
        self._keyboard = Keyboard()
        self._held_key: int | None = None
        self._ignore_text = False
        self._last_frame = self._last_input = host.now()
        self._tooltip_time = math.inf
        self._measure()
        # SDL 2 reports neither the system's colour scheme nor its motion setting.
        host.events.extend([Preferences(dark=True, reduced_motion=False), Navigated("")])
        self._update()
        self._show()

    def step(self, longest_wait: float = math.inf) -> None:
        """Sleep until there is something to do, or for `longest_wait` seconds, and do it."""
        events = self._wait(longest_wait)
        self._last_frame = self.host.now()
        self._measure()
        for event in events:
            self._take(event)
            # A click or a key may change the page, and the next one must meet the new page.
            if self.host.events and event.type != pygame.MOUSEMOTION:
                self._update()
        self._update()
        self._show()

    def _wait(self, longest_wait: float) -> list[pygame.Event]:
        now = self.host.now
        idle = self._game.idle_for()
        due = now() + min(longest_wait, math.inf if idle is None else idle)
        if self._tooltip_time > self._last_frame:
            due = min(due, self._tooltip_time)
        pygame.time.wait(max(0, round(1000 * (self._last_frame + FRAME_SECONDS - now()))))
        self.host.listen(0)
        while not (events := pygame.event.get()) and not self.host.events and now() < due:
            nap = LONG_NAP if now() - self._last_input > DROWSY_AFTER else SHORT_NAP
            self.host.listen(max(0, min(nap, due - now())))
        if events:
            self._last_input = now()
        return events

    def _take(self, event: pygame.Event) -> None:
        self._mouse.handle(event)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.running = False
            case pygame.KEYDOWN:
                self._press(event)
            case pygame.KEYUP | pygame.WINDOWFOCUSLOST:
                self._held_key, self._ignore_text = None, False
            case pygame.TEXTINPUT if not self._ignore_text:
                self.host.controls.type(event.text)
            case pygame.MOUSEMOTION:
                self._tooltip_time = self.host.now() + TOOLTIP_DELAY
            case pygame.MOUSEBUTTONDOWN:
                self._tooltip_time = math.inf
            case pygame.MOUSEWHEEL if (under := self._mouse.hovered) and under.code:
                self._overlay.listings[under.id].scroll(-LINES_PER_NOTCH * event.y)
                self._shown = None
            case pygame.DROPFILE:
                self.host.events.append(incoming.from_file(Path(event.file)))
            case pygame.WINDOWFOCUSGAINED:  # Another window may have been played in.
                self.host.events.append(Stored())
            case pygame.WINDOWEXPOSED:
                self._shown = None
            case kind if VISIBILITY.get(kind, self._visible) != self._visible:
                self._visible = not self._visible
                self.host.events.append(Visibility(self._visible))

    def _press(self, event: pygame.Event) -> None:
        # A shortcut that moves the focus into a field must not also be typed there.
        self._ignore_text = self.host.controls.field is None
        key = self._keyboard.key(event)
        if key and self._pastes_whole(key):
            if event.key != self._held_key:
                self.host.events.append(incoming.from_text(clipboard.paste()))
        elif key:
            self.host.controls.press(key, repeated=event.key == self._held_key)
        self._held_key = event.key
        self._tooltip_time = math.inf

    def _pastes_whole(self, key: Key) -> bool:
        controls = self.host.controls
        pastes = (key.control and key.name.lower() == "v") or key == Key("Insert", shift=True)
        elsewhere = controls.field is not None and controls.focus_id != PASTE_BOX
        return pastes and controls.page.takes_paste and not elsewhere

    def _measure(self) -> None:
        """Follow the window's size, and its density as it moves between screens."""
        screen = self.window.get_surface()
        width, height = self.window.size
        size = Resized(width, height, screen.width / width)
        if size != self._size:
            self._size, self._shown = size, None
            self._picture = pygame.Surface(screen.size, 0, screen)
            self._overlay.ratio = size.ratio
            self.host.events.append(size)

    def _update(self) -> None:
        """Give the game its events and a frame, and again if that gave rise to more events."""
        events = self.host.events
        while True:
            while events:
                self._game.handle(events.popleft())
            if self._game.frame(self._picture):
                self._shown = None
            if not events:
                return

    def _show(self) -> None:
        controls = self.host.controls
        scene = scene_of(controls, self._tooltip())
        if scene != self._shown:
            self._shown = scene
            screen = self.window.get_surface()
            screen.blit(self._picture)
            self._overlay.draw(screen, scene)
            self.window.flip()
        if self.window.title != controls.page.title:
            self.window.title = controls.page.title
        if self._shape != self._mouse.shape:
            self._shape = self._mouse.shape
            with suppress(pygame.error):  # Not every video driver has system cursors.
                pygame.mouse.set_cursor(self._shape)

    def _tooltip(self) -> Element | None:
        element = self._mouse.hovered if self._last_frame >= self._tooltip_time else None
        return element if element and element.hint and element.role != "textbox" else None

    def _index_at(self, element: Element, x: float, y: float) -> int:
        return self._overlay.index_at(element, self.host.controls.fields[element.id], x, y)
