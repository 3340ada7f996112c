"""The student's code, kept as it is typed. Nothing but this module reads or writes its record."""

from typing import NamedTuple

from qubic.engine.student.typed import LONGEST_CODE
from qubic.game.model.store import Record, Store, field
from qubic.game.text.starter import EVALUATE

MOST_EARLIER = 10

_KEY = "evaluation"


class _Kept(NamedTuple):
    code: str = EVALUATE
    earlier: tuple[str, ...] = ()
    """What gave way to the starter or to another tab's code, latest first."""


def _decode(record: Record) -> _Kept:
    earlier = tuple(field(record, "earlier", list))
    if not all(isinstance(each, str) for each in earlier):
        raise TypeError("earlier holds something other than code")
    return _Kept(field(record, "code", str), earlier)


class Draft:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen = self._held = self._stored()
        """What was stored when this tab last looked, and what this tab has."""
        self._unsaved = False

    @property
    def code(self) -> str:
        return self._held.code

    @property
    def has_earlier(self) -> bool:
        return bool(self._held.earlier)

    def catch_up(self) -> None:
        """Take another tab's code, unless this one's could not be kept."""
        if not self._unsaved and (stored := self._stored()) != self._seen:
            self._seen = self._held = stored

    def type(self, code: str) -> None:
        self._keep(code, self._held.earlier)

    def start_again(self) -> None:
        self._keep(EVALUATE, (self.code, self._seen.code, *self._held.earlier))

    def bring_back(self) -> None:
        """The earlier versions come round in turn, with the present one after them."""
        latest, *others = self._held.earlier
        self._keep(latest, (*others, self.code))

    def _stored(self) -> _Kept:
        return self._store.read(_KEY, _decode) or _Kept()

    def _keep(self, code: str, earlier: tuple[str, ...]) -> None:
        if (stored := self._stored()) != self._seen:
            earlier = (stored.code, *earlier, *stored.earlier)
        others = (each for each in dict.fromkeys(earlier) if each not in (code, EVALUATE, ""))
        self._held = _Kept(code, tuple(others)[:MOST_EARLIER])
        fitting = _Kept(code, tuple(e for e in self._held.earlier if len(e) <= LONGEST_CODE))
        quietly, self._unsaved = self._unsaved, True
        if len(code) <= LONGEST_CODE and self._store.write(_KEY, fitting._asdict(), quietly):
            self._seen, self._unsaved = fitting, False
