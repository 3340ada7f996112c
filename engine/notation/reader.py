"""The one reader of games, behind import, paste, links and the commands.

    lines -> forms/signs.py picks a form -> that form's drafts -> checking.py -> entries

docs/teachers/forms.md describes the forms.
"""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module

from qubic.engine.errors import NotationError, QubicError, excerpt
from qubic.engine.notation.checking import check
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.entry import Entry
from qubic.engine.notation.forms import signs
from qubic.engine.notation.lines import MOST_SKIPPED, Line, Lines, at_line
from qubic.engine.notation.text import LONGEST_TEXT, check_size
from qubic.engine.problems import Problem
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Side

__all__ = ["Entry", "read", "read_text"]

_MOST_REFUSED = 1000
"""Before any game is read, so that junk is refused without reading it all."""
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++")


def read(
    lines: Iterable[str],
    *,
    board: Board | None = None,
    preferred: Board | None = None,
    first: Side | None = None,
    form: str | None = None,
    at_once: bool = False,
    may_peek: bool = False,
) -> Iterator[Entry]:
    """Each game as soon as it is complete. Only the game at hand is held.

    - `board` is the one that the user has stated, for whatever names none of its own.
    - `preferred` wins where a list of moves can be played on several boards.
    - `first` began, in forms that can't say.
    - `form` is "pons" to read Pons's lines, which look like moves.
    - `at_once` is for a script that waits for each answer: a line of bare moves is then a whole
      game, and the next is not looked at. But with `may_peek` the second line has arrived with the
      first, so the text may begin with JSON or SGF that runs over several.

    It raises `QubicError` only for the text as a whole: past a limit, not text, or with no game.
    """
    given = Given(board, preferred, first, at_once, may_peek or not at_once)
    source = Lines(lines if given.at_once else map(_plain, lines))
    number, any_read = 0, given.at_once
    for number, draft in enumerate(_drafts(source, given, form), 1):
        entry = check(draft, number, given)
        yield entry
        any_read = any_read or entry.error is None
        if number == _MOST_REFUSED and not any_read:
            raise NotationError(Problem.NOTHING_READABLE, count=number)
    if not number:
        raise NotationError(Problem.NO_GAME)


def read_text(
    text: str,
    *,
    board: Board | None = None,
    preferred: Board | None = None,
    first: Side | None = None,
    form: str | None = None,
) -> Iterator[Entry]:
    """The same for a whole text, which has a limit of size."""
    check_size(len(text))
    lines = (line[0] for line in _LINE.finditer(_plain(text)))
    return read(lines, board=board, preferred=preferred, first=first, form=form)


def _plain(text: str) -> str:
    if "\0" in text:
        raise NotationError(Problem.NOT_PLAIN_TEXT)
    return text


def _drafts(lines: Lines, given: Given, forced: str | None) -> Iterator[Draft]:
    title: list[Line] = []
    idle, is_top = 0, True
    while line := _skip_comments(lines):
        if (idle := idle + 1) > MOST_SKIPPED:
            raise _too_much_skipped(line)
        # Further down, one word among lines of moves is likelier a bad game.
        may_be_title = not (forced or given.at_once or title) and (
            is_top or line.gap or " " in line.text
        )
        if may_be_title and (count := signs.title_lines(lines, given)) and lines.peek(count):
            title = [lines.take() for _ in range(count)]
            continue
        for draft in _next_drafts(lines, line, given, forced):
            if title:
                text = excerpt(" ".join(each.text for each in title))
                draft.warn(title[0].number, NotationError(Problem.TITLE_PASSED_OVER, text=text))
            title, idle, is_top = [], 0, False
            yield draft


def _next_drafts(lines: Lines, line: Line, given: Given, forced: str | None) -> Iterator[Draft]:
    """Those of the form that begins at `line`, which takes at least that line."""
    if len(line.text) > LONGEST_TEXT and line.text[0] not in "[(<{":
        draft = Draft("moves", lines.take().number)
        kilobytes = LONGEST_TEXT // 1024
        draft.refuse(line.number, NotationError(Problem.TEXT_TOO_LONG, kilobytes=kilobytes))
        yield draft
        return
    form = forced or signs.form_at(lines, given)
    if form != "pgn":
        given.carried = ""
    elif given.at_once:
        given.may_peek = False
    yield from import_module(f"qubic.engine.notation.forms.{form}").read(lines, given)


def _skip_comments(lines: Lines) -> Line | None:
    """The next line that is not one."""
    skipped = 0
    while (line := lines.peek()) and signs.is_comment(line.text):
        if (skipped := skipped + 1) > MOST_SKIPPED:
            raise _too_much_skipped(line)
        lines.take()
    return line


def _too_much_skipped(line: Line) -> QubicError:
    return at_line(line.number, NotationError(Problem.TOO_MUCH_SKIPPED, most=MOST_SKIPPED))
