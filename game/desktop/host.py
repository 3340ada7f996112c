"""The desktop's side of `qubic.game.host.Host`."""

import time
from collections import deque
from pathlib import Path

import platformdirs

from qubic.engine.service.wire import Message
from qubic.game.desktop import clipboard
from qubic.game.desktop.controls import Controls
from qubic.game.desktop.engine_process import EngineProcess
from qubic.game.desktop.history import History
from qubic.game.desktop.sound import Speaker
from qubic.game.desktop.storage import Storage, save_new_file
from qubic.game.host import Answered, Copied, Event, Page, Shared

PREVIEW_ADDRESS = "http://127.0.0.1:8000/"
"""Where `qubic serve` shows the game by default, and so where a copied link can be opened."""


class DesktopHost:
    """Serves the game's calls. Whatever the game should hear of waits in `events`."""

    def __init__(self, engine: EngineProcess, data_folder: Path, media: Path) -> None:
        self._engine = engine
        self._storage = Storage(data_folder)
        self._speaker = Speaker(media)
        self._history = History()
        self.events: deque[Event] = deque()
        self.controls = Controls(self.events.append)

    def listen(self, timeout: float) -> None:
        """Queue the engine's messages, sleeping up to `timeout` seconds for the first."""
        self.events.extend(Answered(message) for message in self._engine.receive(timeout))

    def now(self) -> float:
        return time.perf_counter()

    def ask(self, request: Message) -> None:
        self._engine.ask(request)

    def cancel(self) -> None:
        self._engine.cancel()

    def load(self, key: str) -> str | None:
        return self._storage.load(key)

    def store(self, key: str, text: str) -> None:
        self._storage.store(key, text)

    def load_all(self, prefix: str) -> dict[str, str]:
        return self._storage.load_all(prefix)

    def remove(self, key: str) -> None:
        self._storage.remove(key)

    def persist(self) -> None:
        """Do nothing: files stay."""

    def set_link(self, fragment: str, *, new_entry: bool = False) -> None:
        self._history.set(fragment, new_entry)

    def go_back(self) -> None:
        self.events.append(self._history.back())

    def link(self, fragment: str) -> str:
        return f"{PREVIEW_ADDRESS}#{fragment}"

    def copy(self, text: str) -> None:
        self.events.append(Copied(clipboard.copy(text)))

    def share(self, sentence: str, address: str) -> None:
        copied = clipboard.copy(f"{sentence} {address}")
        self.events.append(Shared("copied" if copied else "failed"))

    def save_file(self, name: str, content: bytes) -> str:
        return str(save_new_file(platformdirs.user_downloads_path() / name, content))

    def pick_file(self) -> bool:
        """SDL 2 has no file picker; a file is dropped on the window instead."""
        return False

    def update(self) -> None:
        """Do nothing: a window is never offered a release."""

    def announce(self, text: str) -> None:
        """Do nothing: SDL has no way to reach a screen reader."""

    def play_sound(self, name: str) -> None:
        self._speaker.play(name)

    def present(self, page: Page) -> None:
        self.controls.present(page)

    def focus(self, element_id: str) -> None:
        self.controls.focus(element_id)
