"""What every screen shares: the platform, the settings, and the ways to tell and to leave."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pygame

from qubic.game.host import Host, Received, StorageError
from qubic.game.model.client import Client
from qubic.game.model.embedding import Scratch
from qubic.game.model.game import Game
from qubic.game.model.game_link import write_link
from qubic.game.model.library import Library
from qubic.game.model.settings import Settings, load_settings, save_settings
from qubic.game.model.store import Store
from qubic.game.navigation import Navigator
from qubic.game.paint.assets import Assets
from qubic.game.paint.png import png_bytes
from qubic.game.paint.theme import DARK
from qubic.game.screen import Screen
from qubic.game.text import common
from qubic.game.ui.viewport import Viewport

NEW_CONTROL = "*"
"""For `Context.focus`: the first button that the present event brings up."""

_LEAST_READING_SECONDS = 3.0
_LETTERS_A_SECOND = 16


@dataclass(frozen=True)
class Toast:
    """A message that shows for a while."""

    text: str
    error: bool
    until: float


class Context:
    def __init__(self, host: Host, assets: Assets, rng: random.Random, embedded: bool) -> None:
        self.host = host
        self.embedded = embedded
        """Whether the link has `embed=1`. Nothing then leads to another page, or outlasts this."""
        self.assets = assets
        self.rng = rng
        self.engine = Client(host, self.warn)
        self.viewport = Viewport.of(1280, 720)
        self.theme = DARK
        self.reduced_motion = False
        self.toast: Toast | None = None
        self.touch = False
        self.update_offered = ""
        """Why an update is offered, until it is declined."""
        self._offers_made: set[str] = set()
        self.journey: Callable[[Navigator], None] | None = None
        """Where to go once the present event has been handled."""
        self.submitted: Received | None = None
        """Text to take as pasted, once the present event has been handled."""
        self.next_focus: str | None = None
        self.pressed: str | None = None
        """The id of the button whose press is the present event."""
        self._after_copy = "", ""
        storage = Scratch() if embedded else host
        self.store = Store(storage, self.warn, partial(self.offer_update, common.LATER_VERSION))
        self.library = Library(self.store, storage.persist)
        self.settings = self._stored_settings = Settings()
        self.catch_up()

    def afresh(self, embedded: bool) -> "Context":
        """A context for the same window, which knows nothing of what was done in this one."""
        fresh = Context(self.host, self.assets, self.rng, embedded)
        fresh.viewport, fresh.theme = self.viewport, self.theme
        fresh.reduced_motion, fresh.touch = self.reduced_motion, self.touch
        return fresh

    def catch_up(self) -> None:
        """Take in what other tabs have stored."""
        if (stored := load_settings(self.store)) != self._stored_settings:
            self.settings = self._stored_settings = stored
        self.library.refresh()

    def change(self, **changes: Any) -> None:
        """Change some settings, and keep them."""
        self.settings = replace(self.settings, **changes)
        save_settings(self.store, self.settings)
        self._stored_settings = load_settings(self.store)

    def toggle_sound(self) -> None:
        self.change(sound=not self.settings.sound)

    def end_tutorial_offer(self) -> None:
        if not self.settings.tutorial_offered:
            self.change(tutorial_offered=True)

    def go(self, destination: Screen | str) -> None:
        """Leave for a screen, or for whatever a fragment opens. Back will return here."""
        self.journey = lambda navigator: navigator.go(destination)

    def on_arrival(self, text: str) -> None:
        """Show `text` on the screen that `go` or `become` has just been asked for."""
        leave = self.journey
        assert leave

        def journey(navigator: Navigator) -> None:
            leave(navigator)
            self.notify(text)

        self.journey = journey

    def become(self, destination: Screen | str) -> None:
        """The same, in this screen's place: Back will go where it would have gone from here."""
        self.journey = lambda navigator: navigator.go(destination, replace=True)

    def back(self) -> None:
        self.journey = lambda navigator: navigator.back()

    def begin(self, game: Game) -> str:
        """Keep a game that the player starts, and give its link."""
        return write_link(self.library.begin(game))

    def offer_update(self, why: str) -> None:
        """Each reason is given once."""
        if why not in self._offers_made:
            self._offers_made.add(why)
            self.update_offered = why
            self.notify(why)

    def decline_update(self) -> None:
        self.update_offered = ""

    def focus(self, element_id: str) -> None:
        """Move focus once the page shows the present event's changes."""
        self.next_focus = element_id

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.host.play_sound(name)

    def notify(self, text: str, error: bool = False) -> None:
        """Show `text` for long enough to read it, and announce it."""
        seconds = max(_LEAST_READING_SECONDS, len(text) / _LETTERS_A_SECOND)
        self.toast = Toast(text, error, self.host.now() + seconds)
        self.host.announce(text)

    def warn(self, text: str) -> None:
        self.notify(text, error=True)

    def copy(self, text: str, done: str, failed: str) -> None:
        """Put `text` on the clipboard, and then say how that went."""
        self._after_copy = done, failed
        self.host.copy(text)

    def copied(self, succeeded: bool) -> None:
        self.notify(self._after_copy[not succeeded], not succeeded)

    def save_text(self, name: str, text: str) -> None:
        self._save(name, text.encode())

    def save_picture(self, name: str, picture: pygame.Surface) -> None:
        self._save(name, png_bytes(picture))

    def _save(self, name: str, content: bytes) -> None:
        try:
            self.notify(common.saved_as(self.host.save_file(name, content)))
        except StorageError as error:
            self.warn(str(error))
