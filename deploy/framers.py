"""The sites that may show the game in a frame, as a content security policy names them."""

import re
from collections.abc import Iterable

from qubic.deploy.errors import DeployError
from qubic.deploy.template import CONTENT_SECURITY_POLICY, LONGEST_POLICY

OPTION = "--allow-framing"
_LABEL = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_SITE = re.compile(
    rf"(?:(?P<scheme>https?)://)?(?P<host>(?:\*\.)?{_LABEL}(?:\.{_LABEL})+|localhost)\.?"
    r"(?P<port>:[0-9]{1,5})?(?:[/?#].*)?"
)


def framers(given: Iterable[str]) -> str:
    """Sources for `frame-ancestors`, or "" for `none`. A page's address stands for its site."""
    words = " ".join(given).lower().replace(",", " ").split()
    if words == ["none"]:
        return ""
    sources = " ".join(dict.fromkeys(map(_source, words or [""])))
    if len(sources) > (room := LONGEST_POLICY - len(CONTENT_SECURITY_POLICY) - 1):
        raise DeployError(
            f"{OPTION} has more sites than CloudFront's {room} characters hold. "
            "Name several at once, as in *.example.edu."
        )
    return sources


def _source(word: str) -> str:
    if word == "*":
        return word
    if not (site := _SITE.fullmatch(word)):
        raise DeployError(
            f"{OPTION} takes sites such as moodle.example.edu or *.example.edu, in ASCII, or `*` "
            f"for all, or `none` alone; {word!r} is not that."
        )
    return f"{site['scheme'] or 'https'}://{site['host']}{site['port'] or ''}"
