"""An address as others write it: with `pos`, with our keys after `?`, and with keys to spare."""

import re
from collections.abc import Collection
from urllib.parse import unquote

from qubic.engine.notation.link import read_keys, write_keys

POS = "pos"
"""Connect Four's columns from 1, as in the addresses of connect4.gamesolver.org."""

VIEW_KEYS = frozenset({"lab", "page"})

_KEY = re.compile(r"(?:^[#?]*|&(?:amp;|#38;)*)([\w.-]+)=", re.IGNORECASE)
_TAGGED = re.compile(r'\s*(\[\w+ +"|\(;|<[?\w]+[ >]|\{)')
"""How saved games begin, whose tags and comments may hold a link."""
_TRACKER = re.compile(
    r"(utm|mtm|pk|mc|hsa|gad|at|oly|vero)_.*|_.*|.*(clid|clkid|braid)"
    r"|igsh|igshid|mibextid|mkt_tok|srsltid|si|ref|ref_src|ref_url|referrer|source|trk|amp"
)


def is_tracker(key: str) -> bool:
    """Whether it is one that mail and social sites add, to follow a click."""
    return bool(_TRACKER.fullmatch(key))


def key_names(fragment: str) -> list[str]:
    """Its keys in order, but for trackers."""
    names = dict.fromkeys(name.lower() for name in _KEY.findall(fragment))
    return [name for name in names if not is_tracker(name)]


def view_of(fragment: str) -> tuple[str, str]:
    """Its `lab` and its `page`, in lower case. A game has neither."""
    keys = read_keys(fragment, VIEW_KEYS)
    return keys.get("lab", "").lower(), keys.get("page", "").lower()


def keys_part(query: str, fragment: str) -> str:
    """The part of an address that says what to open. The fragment does, if it has any key."""
    return fragment if "=" in unquote(fragment) or not key_names(unquote(query)) else query


def own_link(text: str, site: str) -> str:
    """The keys of the link in one line of text, if it is a link of ours; or else "".

    The game may be served from anywhere, so another site's address counts if it has our keys.
    Text with digits after the link is left to the reader, since they may be more of its moves.
    """
    words = text.split() if len(text.strip().splitlines()) == 1 else []
    links = [word for word in words if "=" in unquote(word)]
    if len(links) != 1 or _TAGGED.match(text) or re.search(r"\d", text.partition(links[0])[2]):
        return ""
    address, _, fragment = links[0].partition("#")
    place, _, query = address.partition("?")
    keys = keys_part(query, fragment) or place
    telling = {"board", "moves", "setup", "lab"}
    if site.partition("#")[0] in place:
        telling |= {"page", "x", "o", POS}
    elif fragment or not (place and query):  # Many sites have ?page=2.
        telling |= {"page"}
    return keys if telling.intersection(key_names(unquote(keys))) else ""


def without_pos(fragment: str) -> str:
    """With `pos` put as our own keys, for two people. Keys that are given beside it stand."""
    names = key_names(fragment)
    if POS not in names or "moves" in names:
        return fragment
    moves = read_keys(fragment, frozenset({POS})).get(POS, "")
    keys = {"moves": moves, "board": "connect4", "o": "human"}
    rest = (part for part in fragment.split("&") if key_names(f"&{part}") != [POS])
    return "&".join([write_keys({key: keys[key] for key in keys if key not in names}), *rest])


def spare_keys(fragment: str, used: Collection[str]) -> list[str]:
    return [name for name in key_names(fragment) if name not in used]
