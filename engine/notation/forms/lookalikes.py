"""Text that holds moves, but can't be read without guessing: x,y pairs, and lines of chat."""

from collections.abc import Iterator

from qubic.engine.errors import NotationError
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.forms.signs import CHAT, PAIR
from qubic.engine.notation.lines import Lines
from qubic.engine.problems import Problem


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    number, text, _ = lines.take()
    draft = Draft("moves", number)
    draft.refuse(
        number, NotationError(Problem.LIKE_CHAT if CHAT.match(text) else Problem.LIKE_PAIRS)
    )
    while not given.at_once and PAIR.fullmatch(text) and PAIR.fullmatch(lines.text()):
        draft.count_token(number, lines.take().text)
    yield draft
