"""The games that a command is given, in arguments, files or standard input, through the reader."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import typer

from qubic.cli.lines import Answer, Output, input_lines, input_trickles
from qubic.engine.errors import QubicError, excerpt
from qubic.engine.notation.forms.signs import is_link
from qubic.engine.notation.moves import EMPTY, parse_board, parse_position, parse_side
from qubic.engine.notation.reader import Entry, read
from qubic.engine.notation.record import GameRecord, final_position
from qubic.engine.problems import Problem
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position
from qubic.game.model.decoding import chunks_of, text_lines

_DEFAULT_BOARD = NAMED_BOARDS["qubic"]
_SCORED = "If this line ends in a score, as Pons's do, use --format pons."
_LIKE_A_FILE = re.compile(r"[^=?#\[(<\n]*\.(?![xo]+$)[a-z]{2,5}", re.IGNORECASE)
"""A name with an ending, but not a link or a row of pieces."""


class Found(NamedTuple):
    game: GameRecord
    place: str
    """Where it was, for a message."""


class _Source(NamedTuple):
    name: str
    """Empty for standard input."""
    lines: Iterable[str]
    is_numbered: bool = True
    at_once: bool = False
    may_be_empty: bool = False
    may_peek: bool = False

    def place(self, line: object) -> str:
        return f"{self.name}, line {line}".removeprefix(", ") if self.is_numbered else self.name

    def locate(self, error: QubicError, entry: Entry) -> tuple[str, QubicError]:
        """Where an entry's error or warning is, and what it says besides."""
        cause = error.details.get("cause")
        if "line" in error.details and isinstance(cause, QubicError):
            return self.place(error.details["line"]), cause
        return self.place(entry.line), error


class Games:
    """Gives the good games in turn, and tells `output` of the rest. Bad options fail at once."""

    def __init__(
        self,
        output: Output,
        board: str | None,
        first: str | None,
        form: str | None,
        preferred: Board | None = None,
    ) -> None:
        self._output, self._form, self._preferred = output, form, preferred
        self._board = None if board is None else parse_board(board)
        self._first = None if first is None else parse_side(first)

    def in_arguments(self, arguments: Iterable[str]) -> Iterator[Found]:
        """Each is the name of a file, or else the text itself. Moves are never a file's name."""
        for number, text in enumerate(arguments, 1):
            name = f"position {number}"
            if self._is_moves(text):
                yield from self._read(_text(name, " ".join(text.split()) or EMPTY))
            elif _exists(text) or _LIKE_A_FILE.fullmatch(text):
                yield from self._read(_file(text))
            else:
                yield from self._read(_text(name, text))

    def in_files(self, names: Iterable[str]) -> Iterator[Found]:
        """`-` is standard input. A link may stand for a file."""
        for name in names:
            if name == "-":
                yield from self._read(_Source("", input_lines(), at_once=input_trickles()))
            elif is_link(name) and not _exists(name):
                yield from self._read(_text(excerpt(name), name))
            else:
                yield from self._read(_file(name))

    def in_input(self) -> Iterator[Found]:
        """A line of bare moves is always a whole game, and a script may end without sending one."""
        source = _Source("", input_lines(), at_once=True, may_be_empty=True)
        return self._read(source._replace(may_peek=not input_trickles()))

    def _is_moves(self, text: str) -> bool:
        try:
            parse_position(self._board or _DEFAULT_BOARD, text)
        except QubicError:
            return False
        return True

    def _read(self, source: _Source) -> Iterator[Found]:
        has_scores = False
        for entry in self._entries(source):
            for warning in _parts(entry.warning):
                self._output.warn(*source.locate(warning, entry))
            if _says_scored(entry.warning):
                has_scores = True
            elif _says_scored(entry.error):
                has_scores = True
                if self._output.as_json:  # The error itself won't be on standard error.
                    self._output.warn(source.place(entry.line), _SCORED)
            elif has_scores and entry.form == "moves":  # Alone, `7 2` is two moves.
                self._output.warn(source.place(entry.line), _SCORED)
            try:
                game = entry.only()
            except QubicError as error:
                place, cause = source.locate(error, entry)
                advice = " Say which with --board." if len(entry.readings) > 1 else ""
                self._output.refuse(place, f"{cause}{advice}")
            else:
                yield Found(game, source.place(entry.line))

    def _entries(self, source: _Source) -> Iterator[Entry]:
        name = source.name or "standard input"
        try:
            yield from read(
                source.lines,
                board=self._board,
                preferred=self._preferred,
                first=self._first,
                form=self._form,
                at_once=source.at_once,
                may_peek=source.may_peek,
            )
        except QubicError as error:
            if not (source.may_be_empty and error.problem is Problem.NO_GAME):
                self._output.refuse(name, error)
        except OSError as error:
            self._output.refuse(name, error.strerror)


def answer_each(
    arguments: list[str] | None,
    board: str | None,
    first: str | None,
    form: str | None,
    answer: Callable[[Position], Answer],
    describe: Callable[[Answer], str],
    as_json: bool,
) -> None:
    """Print the answer for each game's last position. What reads as qubic is qubic."""
    output = Output(as_json)
    games = Games(output, board, first, form, _DEFAULT_BOARD)
    if not arguments and sys.stdin is not None and sys.stdin.isatty():
        typer.echo("Type a position on each line; - is the empty board.", err=True)
    for game, place in games.in_arguments(arguments) if arguments else games.in_input():
        try:
            found = answer(final_position(game))
        except QubicError as error:
            output.refuse(place, error)
        else:
            if as_json:
                output.answer(found)
            else:
                typer.echo(describe(found))
    output.finish()


def _exists(name: str) -> bool:
    return os.path.exists(name)  # noqa: PTH110 - a Path raises if the name is too long


def _file(name: str) -> _Source:
    def lines() -> Iterator[str]:
        with Path(name).open("rb") as file:
            yield from text_lines(chunks_of(file))

    return _Source(name, lines())


def _text(name: str, text: str) -> _Source:
    lines = text.splitlines()
    return _Source(name, lines, is_numbered=len(lines) > 1)


def _parts(error: object) -> list[QubicError]:
    """Each of the things that an error says."""
    if not isinstance(error, QubicError):
        return []
    if error.problem is Problem.AND_ALSO:
        return _parts(error.details["cause"]) + _parts(error.details["other"])
    return [error]


def _says_scored(error: object) -> bool:
    return isinstance(error, QubicError) and (
        error.problem is Problem.MAY_BE_SCORED or any(map(_says_scored, error.details.values()))
    )
