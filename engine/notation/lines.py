"""A text as the forms take it: a line at a time, with a look ahead for those that need one."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from qubic.engine.errors import NotationError, QubicError
from qubic.engine.notation.text import check_size
from qubic.engine.problems import Problem

MOST_SKIPPED = 100_000
"""Lines in a row that say nothing, so that junk is refused without reading it all."""

_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")
_FENCE = re.compile("(```|~~~)[a-z]*")


class Line(NamedTuple):
    number: int
    text: str
    """Never empty, and with no space or backtick at either end."""
    gap: int
    """How many blank lines, or fences of a chat's code block, came just before it."""


def at_line(line: int, cause: QubicError) -> NotationError:
    return NotationError(Problem.AT_LINE, line=line, cause=cause)


class Lines:
    """The lines that aren't blank. None is asked of the source until it is needed."""

    def __init__(self, source: Iterable[str]) -> None:
        self._source = _numbered(source)
        self._ahead: deque[Line] = deque()

    def peek(self, skipping: int = 0) -> Line | None:
        while len(self._ahead) <= skipping:
            if (line := next(self._source, None)) is None:
                return None
            self._ahead.append(line)
        return self._ahead[skipping]

    def text(self, skipping: int = 0) -> str:
        """The text of `peek`, or "" at the end."""
        line = self.peek(skipping)
        return line.text if line else ""

    def take(self) -> Line:
        """The next line, which `peek` has shown to be there."""
        return self._ahead.popleft()


def _numbered(source: Iterable[str]) -> Iterator[Line]:
    number = gap = 0
    for piece in source:
        check_size(len(piece))
        for written in piece.splitlines() or [""]:
            number += 1
            text = _INVISIBLE.sub(" ", written).strip()
            if not _FENCE.fullmatch(text) and (text := text.strip("`").strip()):
                yield Line(number, text, gap)
                gap = 0
            elif (gap := gap + 1) > MOST_SKIPPED:
                raise at_line(number, NotationError(Problem.TOO_MUCH_SKIPPED, most=MOST_SKIPPED))
