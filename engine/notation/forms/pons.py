"""Pascal Pons's test lines: `4453 -2`, a run of columns and the position's score."""

import re
from collections.abc import Iterator

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.lines import Lines
from qubic.engine.notation.text import as_ascii
from qubic.engine.problems import Problem
from qubic.engine.rules.board import NAMED_BOARDS

_LINE = re.compile(r"([0-9]++|-)(\s++[-+−]?[0-9]{1,3})?")


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    number, text, _ = lines.take()
    draft = Draft("pons", number)
    draft.boards, draft.is_bare = (NAMED_BOARDS["connect4"],), True
    if match := _LINE.fullmatch(as_ascii(text)):
        draft.add_word(number, match[1])
    else:
        draft.refuse(number, NotationError(Problem.NOT_PONS, text=excerpt(text)))
    yield draft
