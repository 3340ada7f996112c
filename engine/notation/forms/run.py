"""Cells run together, as Gomoku Calculator writes them: `h8i9j10`, or `h8_i9_j10`."""

from collections.abc import Iterator

from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.forms.signs import cells_of_run
from qubic.engine.notation.lines import Lines
from qubic.engine.rules.board import NAMED_BOARDS


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    number, text, _ = lines.take()
    draft = Draft("run", number)
    draft.boards, draft.is_bare = (NAMED_BOARDS["tictactoe"], NAMED_BOARDS["gomoku"]), True
    for cell in cells_of_run(text):
        draft.add_word(number, cell)
    yield draft
