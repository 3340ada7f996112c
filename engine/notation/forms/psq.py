"""Piskvork's and Gomocup's .psq.

Piskvorky 15x15, 11:11, 0       the size, the players' kinds, and 1 if the second one began
7,9,120                         x and y from 1 at the top left, and any milliseconds
ALPHA.zip                       in a tournament, the two players
BETA.zip
-1                              why the game ended
1,Freestyle15_1                 at Gomocup, the league
"""

import re
from collections.abc import Iterator

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.notation.draft import Draft, Given, cell_from_top
from qubic.engine.notation.forms import signs
from qubic.engine.notation.lines import Line, Lines
from qubic.engine.notation.record import GameRecord, final_position
from qubic.engine.problems import Problem

_HEADER = re.compile(
    r"piskvorky\s*+([0-9]{1,4})\s*+[x×]\s*+([0-9]{1,4})(?:\s*+,[^,]*+,\s*+([0-9]++))?\s*+,?",
    re.IGNORECASE,
)
_MOVE = re.compile(r"(-?[0-9]{1,9})\s*+,\s*+(-?[0-9]{1,9})(\s*+,\s*+(-?[0-9]++)?)?")
_NAME = re.compile(r"(?![-0-9]++\s*+(,|$)|[\[(<{#])[^=]*+")
_ENDINGS = re.compile(r"-?[0-9]{1,3}"), re.compile(r"-?[0-9]++\s*+,\s*+[^\W\d][^,]{2,}+")
_PERSON = re.compile(r"homo-[12]", re.IGNORECASE)


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    number, text, _ = lines.take()
    draft, width, height = Draft("psq", number), 0, 0
    if header := _HEADER.fullmatch(text):
        width, height = int(header[1]), int(header[2])
        draft.set_five_in_a_row(number, width, height, given)
        draft.set_tag(number, "first", "O" if header[3] == "1" else "X")
    else:
        draft.refuse(number, NotationError(Problem.BROKEN_FORM, text=excerpt(text), form=".psq"))
    while move := _MOVE.fullmatch(lines.text()):
        number, text, _ = lines.take()
        draft.count_token(number, text)
        cell = cell_from_top(int(move[1]) - 1, int(move[2]) - 1, width, height)
        draft.add_point(number, f"{move[1]},{move[2]}", cell)
    _read_trailer(draft, lines)
    yield draft


def _read_trailer(draft: Draft, lines: Lines) -> None:
    names: list[Line] = []
    while len(names) < 2 and _is_name(lines.text()):
        names.append(lines.take())
    if len(names) == 1:
        draft.warn(names[0].number, NotationError(Problem.PASSED_OVER, text=excerpt(names[0].text)))
    else:
        for tag, (number, name, _) in zip(("xname", "oname"), names, strict=False):
            draft.set_tag(number, tag, "" if _PERSON.fullmatch(name) else name)
    for ending in _ENDINGS:
        if ending.fullmatch(lines.text()):
            lines.take()
    # What is left of this game must not pass for another.
    while re.match(r"-?[0-9]++\s*+(,|$)", lines.text()):
        number, text, _ = lines.take()
        draft.count_token(number, text)
        if _MOVE.fullmatch(text):
            draft.refuse(number, NotationError(Problem.MOVES_AFTER_LIST, text=excerpt(text)))
        elif not any(ending.fullmatch(text) for ending in _ENDINGS):
            broken = NotationError(Problem.BROKEN_FORM, text=excerpt(text), form=".psq")
            draft.refuse(number, broken)
        else:
            draft.warn(number, NotationError(Problem.PASSED_OVER, text=excerpt(text)))


def _is_name(text: str) -> bool:
    return bool(text and _NAME.fullmatch(text)) and not signs.PSQ.match(text)


def write(game: GameRecord) -> str:
    position = final_position(game)
    board = position.board
    # Not for players: the form's first word.
    rows = [f"Piskvorky {board.width}x{board.height}, 0:0, {position.first:d}"]
    for x, y, _ in map(board.coordinates, position.moves):
        rows.append(f"{x + 1},{board.height - y},0")
    if game.xname or game.oname:
        for number, name in enumerate((game.xname, game.oname), 1):
            rows.append(name if _is_name(name.strip("`~")) else f"homo-{number}")
    return "\n".join([*rows, "-1", ""])
