"""Versioned records in the host's storage, which may refuse, be full or hold rubbish."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from qubic.game.host import Host, StorageError

VERSION = 1
Record = dict[str, Any]
Value = TypeVar("Value")


class Store:
    """Reads and writes JSON objects. Trouble goes to `warn`, and never stops the game."""

    def __init__(self, host: Host, warn: Callable[[str], None]) -> None:
        self._host = host
        self._warn = warn
        self._failing = False

    def read(self, key: str, decode: Callable[[Record], Value]) -> Value | None:
        """The decoded record, or None. One that can't be read is moved to `key`.unreadable."""
        try:
            text = self._host.load(key)
        except StorageError:
            return None
        if not text:
            return None
        try:
            record = json.loads(text)
            if record["version"] == VERSION:
                return decode(record)
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            pass
        if self._put(f"{key}.unreadable", text) and self._put(key, ""):
            self._warn(f"The saved {key} could not be read; a copy was set aside.")
        return None

    def write(self, key: str, record: Record) -> None:
        self._put(key, json.dumps({"version": VERSION} | record))

    def _put(self, key: str, text: str) -> bool:
        try:
            self._host.store(key, text)
        except StorageError:
            if not self._failing:
                self._warn("Can’t save on this device. The address still holds your game.")
            self._failing = True
        else:
            self._failing = False
        return not self._failing


def field(record: Record, key: str, kind: type[Value], default: Value | None = None) -> Value:
    """A record's value, which must be of the given kind. Raises `TypeError` if not."""
    value = record.get(key, default)
    if not isinstance(value, kind):
        raise TypeError(f"{key} is not of type {kind.__name__}")
    return value
