"""The games that a command is given, in arguments, files or standard input, through the reader."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import typer

from qubic.cli.lines import Answer, Output, input_lines
from qubic.engine.errors import QubicError, excerpt
from qubic.engine.notation.moves import EMPTY, parse_board, parse_position, parse_side
from qubic.engine.notation.reader import Entry, read
from qubic.engine.notation.record import GameRecord, final_position
from qubic.engine.problems import Problem
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position
from qubic.game.model.decoding import chunks_of, text_lines

_DEFAULT_BOARD = NAMED_BOARDS["qubic"]
_LIKE_A_FILE = re.compile(r"[^=?#\[(<\n]*\.(?![xo]+$)[a-z]{2,5}", re.IGNORECASE)
"""A name with an ending, but not a link or a row of pieces."""


class Found(NamedTuple):
    game: GameRecord
    place: str
    """Where it was, for a message."""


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
            place = f"position {number}"
            if self._is_moves(text):
                yield from self._read([" ".join(text.split()) or EMPTY], place, by_line=False)
            elif _exists(text) or _LIKE_A_FILE.fullmatch(text):
                yield from self._read(_file_lines(Path(text)), text)
            else:
                lines = text.splitlines(keepends=True)
                yield from self._read(lines, place, by_line=len(lines) > 1)

    def in_files(self, names: Iterable[str]) -> Iterator[Found]:
        """`-` is standard input. A link may stand for a file."""
        for name in names:
            if name == "-":
                yield from self._read(input_lines(), "")
            elif "=" in name and not _exists(name):
                yield from self._read([name], excerpt(name), by_line=False)
            else:
                yield from self._read(_file_lines(Path(name)), name)

    def in_input(self) -> Iterator[Found]:
        """A script may end without having asked anything."""
        return self._read(input_lines(), "", may_be_empty=True)

    def _is_moves(self, text: str) -> bool:
        try:
            parse_position(self._board or _DEFAULT_BOARD, text)
        except QubicError:
            return False
        return True

    def _read(
        self, lines: Iterable[str], source: str, by_line: bool = True, may_be_empty: bool = False
    ) -> Iterator[Found]:
        def place(line: object) -> str:
            return f"{source}, line {line}".removeprefix(", ") if by_line else source

        for entry in self._entries(lines, source or "standard input", may_be_empty):
            if entry.warning is not None:
                self._output.warn(place(entry.line), _cause(entry.warning))
            try:
                game = entry.only()
            except QubicError as error:
                self._output.refuse(place(error.details.get("line", entry.line)), _cause(error))
            else:
                yield Found(game, place(entry.line))

    def _entries(self, lines: Iterable[str], source: str, may_be_empty: bool) -> Iterator[Entry]:
        try:
            yield from read(
                lines,
                board=self._board,
                preferred=self._preferred,
                first=self._first,
                form=self._form,
            )
        except QubicError as error:
            if not (may_be_empty and error.problem is Problem.NO_GAME):
                self._output.refuse(source, error)
        except OSError as error:
            self._output.refuse(source, error.strerror)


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
            typer.echo(json.dumps(found) if as_json else describe(found))
    output.finish()


def _exists(name: str) -> bool:
    return os.path.exists(name)  # noqa: PTH110 - a Path raises if the name is too long


def _file_lines(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        yield from text_lines(chunks_of(file))


def _cause(error: QubicError) -> str:
    """What is wrong, without the place, and with the option that would settle it."""
    if error.problem is Problem.IN_GAME and isinstance(cause := error.details["cause"], QubicError):
        error = cause
    advice = " Say which with --board." if error.problem is Problem.SEVERAL_BOARDS else ""
    return f"{error}{advice}"
