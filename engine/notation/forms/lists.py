"""JSON, and lists as Python prints them: `[4,4,5,3]`, a ConnectX board, or `convert --json`."""

import json
import re
from collections.abc import Iterator
from typing import Any

from qubic.engine.errors import NotationError, QubicError, excerpt
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.forms import connectx
from qubic.engine.notation.forms.pgn_tokens import RESULTS
from qubic.engine.notation.lines import Lines, at_line
from qubic.engine.notation.moves import EMPTY
from qubic.engine.notation.variations import DEEPEST
from qubic.engine.problems import Problem

_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')
_ONLY_CELLS = re.compile(r"[\[\], \n]*+([012](\.0?)?[\[\], \n]++){20,}+")
_GOES_ON = re.compile(r"""[\[{]$|\{?["']|.*,$|\[.*\]\]$""")
"""A second line of JSON, as against a script's next position."""
_FEWEST_CELLS = 20
"""A shorter list of 0, 1 and 2 may be moves."""
_CELLS = 42
_TAGS = ("board", "first", "setup", "turn", "x", "o", "xname", "oname", "date")


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    first = lines.peek()
    assert first
    draft = Draft("list", first.number)
    text = _gather(draft, lines, given)
    try:
        values = [] if draft.fault else _values(text, given)
    except (ValueError, RecursionError) as error:
        near = excerpt(text[getattr(error, "pos", 0) :] or text)
        line = first.number + getattr(error, "lineno", 1) - 1
        draft.refuse(line, NotationError(Problem.BROKEN_FORM, text=near, form="JSON"))
    else:
        if len(values) > 1 and all(map(_is_pair, values)):
            draft.refuse(draft.line, NotationError(Problem.LIKE_PAIRS))
    if draft.fault:
        yield draft
        return
    for value in values:
        draft = Draft("list", first.number)
        try:
            _fill(draft, value, given)
        except QubicError as error:
            draft.refuse(draft.line, error)
        yield draft


def _gather(draft: Draft, lines: Lines, given: Given) -> str:
    """The lines up to the one that closes the first bracket."""
    pieces: list[str] = []
    depth = 0
    while lines.peek():
        number, text, gap = lines.take()
        draft.count_token(number, text)
        pieces.append("\n" * (gap + 1) * bool(pieces) + text)
        for match in _BRACKET.finditer(text):
            depth += (match[0] in "[{") - (match[0] in "]}")
            if depth > DEEPEST:
                raise at_line(number, NotationError(Problem.NESTED_TOO_DEEP, most=DEEPEST))
        if depth <= 0:
            return "".join(pieces).rstrip(",")
        is_alone = given.at_once and len(pieces) == 1
        if is_alone and not (given.may_peek and _GOES_ON.match(lines.text())):
            break
    draft.refuse(draft.line, NotationError(Problem.CUT_SHORT, form="JSON"))
    return ""


def _values(text: str, given: Given) -> list[Any]:
    """A value for each game. Raises `ValueError` if the text is not JSON."""
    if _ONLY_CELLS.fullmatch(text):
        cells = connectx.numbers_in(text)
        if len(cells) < 2 * _CELLS or text.count("[") == 1 or given.board:
            return [cells]
    if text[0] == "[" and text[-1] == "]" and not re.search(r"[\[\]{}]", text[1:-1]):
        return [re.findall(r"""[^\s,"']+""", text[1:-1])]
    value = json.loads(text if '"' in text else text.replace("'", '"'))
    is_several = isinstance(value, list) and all(isinstance(each, list | dict) for each in value)
    return value if is_several and value else [value]


def _is_pair(value: Any) -> bool:
    return isinstance(value, list) and list(map(type, value)) == [int, int]


def _fill(draft: Draft, value: Any, given: Given) -> None:
    if isinstance(value, list):
        if len(value) >= _FEWEST_CELLS and all(each in (0, 1, 2) for each in value):
            connectx.from_numbers(draft, value, given)
            return
        draft.is_bare = True
        value = {"moves": value}
    keys = {key.lower(): each for key, each in value.items()}
    if not isinstance(keys.get("moves"), list) or isinstance(keys.get("board"), list):
        connectx.from_object(draft, value, given)
        return
    for name in _TAGS:
        if keys.get(name) is not None:
            draft.set_tag(draft.line, name, str(keys[name]))
    if (result := str(keys.get("result") or "*")) not in RESULTS:
        raise NotationError(Problem.NOT_A_RESULT, text=excerpt(result))
    draft.set_tag(draft.line, "result", RESULTS[result])
    for move in keys["moves"] or [EMPTY] * ("board" in keys):
        draft.add_word(draft.line, str(move))
