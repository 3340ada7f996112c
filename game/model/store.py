"""Versioned records in the host's storage, which may refuse, be full or hold rubbish."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem
from qubic.game.host import Storage, StorageError

VERSION = 2
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
"""What decoding a damaged record may raise."""

Record = dict[str, Any]
Value = TypeVar("Value")

_VERSION_1 = {
    "settings": QubicError(Problem.SETTINGS_UNREADABLE),
    "game": QubicError(Problem.LATEST_GAME_UNREADABLE),
    "games": QubicError(Problem.GAMES_UNREADABLE),
    "puzzles": QubicError(Problem.PUZZLES_UNREADABLE),
}
"""The first release's keys. Its tabs may still be open, so these keep its version and its form."""


class Store:
    """Reads and writes JSON objects. Trouble goes to `warn`, and never stops the game.

    Every read goes to the storage, since other tabs write there too. A record is decoded again
    only when its text has changed, so decoded values must never be altered.
    """

    def __init__(
        self, storage: Storage, warn: Callable[[str], None], on_later_version: Callable[[], None]
    ) -> None:
        self._storage = storage
        self._warn = warn
        self._on_later_version = on_later_version
        self._decoded: dict[str, tuple[str, Any]] = {}
        self._unread: set[str] = set()
        """Keys that the storage would not read, the last time it was asked."""

    def read(self, key: str, decode: Callable[[Record], Value]) -> Value | None:
        """The decoded record, or None. One that can't be read is set aside."""
        try:
            text = self._storage.load(key)
        except StorageError:
            self._unread.add(key)
            return None
        self._unread.discard(key)
        return self._decode(key, text, decode)

    def read_all(self, prefix: str, decode: Callable[[Record], Value]) -> dict[str, Value]:
        """Each readable record whose key starts with `prefix`."""
        try:
            texts = self._storage.load_all(prefix)
        except StorageError:
            return {}
        for key in [key for key in self._decoded if key.startswith(prefix) and key not in texts]:
            del self._decoded[key]
        found = ((key, self._decode(key, texts[key], decode)) for key in texts if "." not in key)
        return {key: value for key, value in found if value is not None}

    def write(self, key: str, record: Record, quietly: bool = False) -> bool:
        """Replace the record, and say whether that worked.

        A later version's record is left alone, and one that couldn't be read is first set aside.
        """
        text = json.dumps({"version": _version(key)} | record, separators=(",", ":"))
        try:
            held = self._storage.load(key)
            if held and _is_later(key, held):
                self._on_later_version()
                return False
            unread = key in self._unread or self._decoded.get(key) == (held, None)
            if not (held and unread) or self.set_aside(key, held):
                self._storage.store(key, text)
                self._unread.discard(key)
                self._decoded.pop(key, None)
                return True
        except StorageError:
            pass
        if not quietly:
            self.report(Problem.CANNOT_SAVE)
        return False

    def remove(self, key: str) -> bool:
        try:
            self._storage.remove(key)
        except StorageError:
            return False
        self._decoded.pop(key, None)
        return True

    def set_aside(self, key: str, text: str) -> bool:
        """Keep `text` under `key`.unreadable or, if that is taken, .unreadable.2 and so on."""
        place, number = f"{key}.unreadable", 1
        try:
            while (held := self._storage.load(place)) and held != text:
                number += 1
                place = f"{key}.unreadable.{number}"
            self._storage.store(place, text)
        except StorageError:
            return False
        return True

    def report(self, problem: Problem, **details: Any) -> None:
        self._warn(str(QubicError(problem, **details)))

    def _decode(
        self, key: str, text: str | None, decode: Callable[[Record], Value]
    ) -> Value | None:
        if not text:
            return None
        if self._decoded.get(key, ("",))[0] != text:
            self._decoded[key] = text, self._decode_afresh(key, text, decode)
        value: Value | None = self._decoded[key][1]
        return value

    def _decode_afresh(
        self, key: str, text: str, decode: Callable[[Record], Value]
    ) -> Value | None:
        try:
            record = json.loads(text)
            if record["version"] == _version(key):
                return decode(record)
        except DAMAGE:
            pass
        cause = _VERSION_1.get(key, QubicError(Problem.RECORD_UNREADABLE))
        if _is_later(key, text):
            self._on_later_version()
        elif self.set_aside(key, text) and self.remove(key):
            self.report(Problem.RECORD_SET_ASIDE, cause=cause)
        else:
            self.report(Problem.RECORD_NOT_COPIED, cause=cause)
        return None


def _version(key: str) -> int:
    return 1 if key in _VERSION_1 else VERSION


def _is_later(key: str, text: str) -> bool:
    try:
        return bool(json.loads(text)["version"] > _version(key))
    except DAMAGE:
        return False


def field(record: Record, key: str, kind: type[Value], default: Value | None = None) -> Value:
    """A record's value, which must be of the given kind. Raises `TypeError` if not."""
    value = record.get(key, default)
    if not isinstance(value, kind):
        raise TypeError(f"{key} is not of type {kind.__name__}")
    return value
