"""`embed=1`: one view in another page's frame, which leads nowhere else and stores nothing."""

from qubic.engine.errors import QubicError
from qubic.engine.notation.link import read_keys

EMBED = "embed"
_NO = frozenset({"0", "false", "no", "off"})


def asks_to_embed(keys: str) -> bool:
    """For a fragment or a query. One too broken to say is not embedded."""
    try:
        return read_keys(keys, frozenset({EMBED})).get(EMBED, "0").lower() not in _NO
    except QubicError:
        return False


def embedded_link(fragment: str) -> str:
    return fragment if asks_to_embed(fragment) else f"{EMBED}=1&{fragment}".rstrip("&")


class Scratch:
    """A `Storage` that lasts only as long as the page."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def load(self, key: str) -> str | None:
        return self._texts.get(key)

    def store(self, key: str, text: str) -> None:
        self._texts[key] = text

    def load_all(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self._texts.items() if key.startswith(prefix)}

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def persist(self) -> None:
        """There is nothing to keep."""
