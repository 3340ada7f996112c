"""A game as a form found it, in our own tags and moves, before it is checked against the rules."""

import re
from dataclasses import dataclass

from qubic.engine.errors import IllegalMoveError, NotationError, QubicError, excerpt
from qubic.engine.notation.lines import at_line
from qubic.engine.notation.record import UNFINISHED
from qubic.engine.notation.text import LONGEST_TEXT
from qubic.engine.problems import Problem
from qubic.engine.rules.board import LETTERS, Board
from qubic.engine.rules.position import Side

_MOST_TOKENS = 100_000
"""In one game, with those that are skipped, so that junk is refused without reading it all."""
_LONG_TOKEN = 16
"""A token counts once more for each run of this many characters."""
_MOST_WARNINGS = 3
_DATE = re.compile(r"([0-9?]{4})[./-]([0-9]{1,2}|\?\?)[./-]([0-9]{1,2}|\?\?)([ T][0-9:]{4}.*)?")


@dataclass
class Given:
    """What is known of a text apart from the game at hand. `reader.read` describes most of it."""

    board: Board | None
    preferred: Board | None
    first: Side | None
    at_once: bool
    may_peek: bool
    """Whether the line after an open bracket can be looked at without keeping a script waiting."""
    carried: str = ""
    """The board tag of the tagged game before, which holds for those after it."""


class Draft:
    """Every tag and word keeps the number of its line."""

    def __init__(self, form: str, line: int) -> None:
        self.form, self.line = form, line
        self.tags: dict[str, tuple[int, str]] = {}
        """By the names of our PGN, in lower case."""
        self.words: list[tuple[int, str]] = []
        self.with_variations: list[str] = []
        """The words again, among the brackets and what those hold."""
        self.brackets: list[int] = []
        """The line of each that opens."""
        self.boards: tuple[Board, ...] = ()
        """Those that it may be on, if it has no tag for one and not every named board will do."""
        self.likely: tuple[Board, ...] = ()
        """The first of these that it can be played on is the one."""
        self.is_bare = False
        """Whether its form has no way to say who began."""
        self.doubt: QubicError | None = None
        """To be said beside the game or its refusal, if it is read as columns."""
        self.fault: tuple[int, QubicError] | None = None
        self.warnings: list[QubicError] = []
        self._length = self._tokens = 0

    def refuse(self, line: int, cause: QubicError) -> None:
        """The first cause stands. The form reads on to the game's end, so the next is unharmed."""
        self.fault = self.fault or (line, cause)

    def warn(self, line: int, cause: QubicError) -> None:
        if len(self.warnings) < _MOST_WARNINGS:
            self.warnings.append(at_line(line, cause))

    def count_token(self, line: int, token: str) -> None:
        """Raises past the limit, which ends the whole text."""
        self._tokens += 1 + len(token) // _LONG_TOKEN
        if self._tokens > _MOST_TOKENS:
            raise at_line(line, _too_long())

    def set_tag(self, line: int, name: str, value: str) -> None:
        unsaid = UNFINISHED if name == "result" else ""
        _, earlier = self.tags.get(name, (line, unsaid))
        if earlier == unsaid:
            if value:
                self.tags[name] = line, value
        elif value not in (earlier, unsaid):
            tag = name.title().replace("name", "name".title())
            self.refuse(
                line,
                NotationError(
                    Problem.TAG_TWICE, tag=tag, earlier=excerpt(earlier), later=excerpt(value)
                ),
            )

    def set_pieces(self, line: int, x: list[str], o: list[str]) -> None:
        self.set_tag(line, "setup", f"x:{','.join(x)};o:{','.join(o)}")

    def set_five_in_a_row(self, line: int, width: int, height: int, given: Given) -> None:
        """The board of a gomoku program's file, unless the user has stated one of that size."""
        stated = given.board
        if stated and stated.sides == (width, height) and not stated.gravity:
            self.set_tag(line, "board", stated.name)
        else:
            self.set_tag(line, "board", f"{width}x{height}-k5")

    def add_word(self, line: int, word: str) -> None:
        self._length += len(word) + 1
        if self._length > LONGEST_TEXT:
            self.refuse(line, _too_long())
        else:
            self.words.append((line, word))
            self.with_variations.append(word)

    def add_point(self, line: int, written: str, cell: str | None) -> None:
        """A move that `cell_from_top` has translated."""
        if cell is None:
            off = IllegalMoveError(Problem.CELL_OFF_BOARD)
            number, text = len(self.words) + 1, excerpt(written)
            self.refuse(
                line, IllegalMoveError(Problem.MOVE_ILLEGAL, number=number, text=text, cause=off)
            )
        else:
            self.add_word(line, cell)

    def add_aside(self, line: int, word: str) -> None:
        """A bracket, or a word within one."""
        if word == "(":
            self.brackets.append(line)
        self.with_variations.append(word)


def cell_from_top(x: int, y: int, width: int, height: int) -> str | None:
    """Our name for a point that counts from 0 at the top left. None if it is off the board."""
    if 0 <= x < min(width, len(LETTERS)) and 0 <= y < height:
        return f"{LETTERS[x]}{height - y}"
    return None


def parse_date(text: str) -> str:
    """As a record has it, without any time of day."""
    match = _DATE.fullmatch(text)
    if not match or any(
        part != "??" and not 1 <= int(part) <= most
        for part, most in zip(match.group(2, 3), (12, 31), strict=True)
    ):
        raise NotationError(Problem.NOT_A_DATE, text=excerpt(text))
    return f"{match[1]}.{match[2]:0>2}.{match[3]:0>2}"


def _too_long() -> NotationError:
    return NotationError(Problem.GAME_TOO_LONG, kilobytes=LONGEST_TEXT // 1024)
