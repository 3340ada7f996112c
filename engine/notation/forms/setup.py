"""A setup on its own: `x:a1,b2;o:c3`."""

import re
from collections.abc import Iterator

from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.lines import Lines


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    number, text, _ = lines.take()
    text = re.sub(r"(?i)^setup\s*+[:=]?", "", text).strip()
    # X's pieces may have one line, and O's the next.
    if not given.at_once and _only_side(text) == "x" and _only_side(lines.text()) == "o":
        text += f";{lines.take().text}"
    draft = Draft("setup", number)
    draft.is_bare = True
    draft.set_tag(number, "setup", text)
    yield draft


def _only_side(text: str) -> str:
    return "".join(re.findall(r"\b([xo])\s*+[:=]", text.lower()))
