"""The game's `Host`, on the services that the page's JavaScript offers (page/boot.js)."""

import json
import time
from binascii import b2a_base64
from pathlib import Path
from typing import Any

from qubic.engine.service.wire import Message
from qubic.game.host import Page, StorageError


class BrowserHost:
    """Passes each call on as text, so that no object of one language is held by the other."""

    def __init__(self, services: Any, media: Path) -> None:
        self._services = services
        self._media = media
        self._page: Page | None = None

    def now(self) -> float:
        return time.monotonic()

    def ask(self, request: Message) -> None:
        self._services.ask(json.dumps(request))

    def cancel(self) -> None:
        self._services.cancel()

    def load(self, key: str) -> str | None:
        text = self._storage("load", key)
        return text if isinstance(text, str) else None

    def store(self, key: str, text: str) -> None:
        self._storage("store", key, text)

    def load_all(self, prefix: str) -> dict[str, str]:
        return dict(json.loads(self._storage("loadAll", prefix)))

    def remove(self, key: str) -> None:
        self._storage("remove", key)

    def persist(self) -> None:
        self._services.persist()

    def _storage(self, service: str, *texts: str) -> Any:
        try:
            return getattr(self._services, service)(*texts)
        except Exception as error:  # whatever JavaScript threw
            raise StorageError(str(error)) from error

    def set_link(self, fragment: str, *, new_entry: bool = False) -> None:
        self._services.setLink(fragment, new_entry)

    def go_back(self) -> None:
        self._services.goBack()

    def link(self, fragment: str) -> str:
        return str(self._services.link(fragment))

    def copy(self, text: str) -> None:
        self._services.copy(text)

    def share(self, sentence: str, address: str) -> None:
        self._services.share(sentence, address)

    def save_file(self, name: str, content: bytes) -> str:
        self._services.saveFile(name, b2a_base64(content, newline=False).decode())
        return name

    def pick_file(self) -> bool:
        self._services.pickFile()
        return True

    def update(self) -> None:
        self._services.update()

    def announce(self, text: str) -> None:
        self._services.announce(text)

    def play_sound(self, name: str) -> None:
        self._services.playSound(str(self._media / f"{name}.wav"))

    def present(self, page: Page) -> None:
        description = dict(vars(page))
        for name in ("grid", "games"):  # These are large, and change far less often than the rest.
            if self._page and description[name] == getattr(self._page, name):
                del description[name]
        self._page = page
        self._services.present(json.dumps(description, default=vars))

    def focus(self, element_id: str) -> None:
        self._services.focus(element_id)
