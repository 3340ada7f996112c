"""Stored data: one text file for each key."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from qubic.game.host import StorageError
from qubic.game.text import desktop


class Storage:
    """Keeps texts in a folder, which is made when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, key: str) -> str | None:
        """The text stored under `key`, or None. Damaged bytes survive being stored again."""
        path = self._path(key)
        try:
            return path.read_bytes().decode("utf-8-sig", "surrogateescape")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(desktop.unread(path, error)) from error

    def store(self, key: str, text: str) -> None:
        """Replace the text in one step: a crash or a full disk leaves the old one whole."""
        path = self._path(key)
        draft = path.with_suffix(f".{os.getpid()}.draft")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(text.encode("utf-8", "surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except (OSError, UnicodeError) as error:
            with suppress(OSError):
                draft.unlink()
            raise StorageError(desktop.unwritten(path, error)) from error

    def load_all(self, prefix: str) -> dict[str, str]:
        keys = (unquote(path.stem) for path in self._folder.glob(f"{quote(prefix, safe='')}*.txt"))
        return {key: self.load(key) or "" for key in keys}

    def remove(self, key: str) -> None:
        try:
            self._path(key).unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(desktop.unwritten(self._path(key), error)) from error

    def _path(self, key: str) -> Path:
        return self._folder / f"{quote(key, safe='')}.txt"


def save_new_file(path: Path, content: bytes) -> Path:
    """Write to `path` or, if that is taken, to the first free numbered name beside it."""
    free, number = path, 1
    while free.exists():
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with free.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise StorageError(desktop.unwritten(free, error.strerror)) from error
    return free
