"""Our PGN-like text, and moves with no tags: `[Board "3x3"] 1. b2 a1 (1... b1) {good} 1-0`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from qubic.engine.errors import NotationError, QubicError, excerpt
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.forms import signs
from qubic.engine.notation.forms.pgn_tokens import RESULTS, tokens, words_of
from qubic.engine.notation.lines import Line, Lines
from qubic.engine.notation.moves import looks_like_move, parse_board
from qubic.engine.notation.text import as_ascii, tidy
from qubic.engine.notation.variations import PROMOTED
from qubic.engine.problems import Problem
from qubic.engine.rules.board import NAMED_BOARDS, Board

_TAGS = ("board", "x", "o", "result", "first", "setup", "turn", "date")
_NAME_TAGS = ("xname", "oname")
_PLAYOK_TAGS = ("gametype", "black", "white")
_QUOTES = "\"“”„\u2018’«»'"
_TAG = re.compile(r"\[\s*+([^\W\d]\w*+)(.*)\]")
_ESCAPE = re.compile(r'\\(["\\])')
_NUMBER = re.compile(r"[0-9]++[.…]")
_FIRST_NUMBER = re.compile(r"1\.(?!\.)")
_LATER_NUMBER = re.compile(r"([2-9]|[1-9][0-9])\.")
_RUN = re.compile(r"([0-9]{2,}+)(\s++\S++)?")
_SCORED = re.compile(r"(?:[0-9]{2,}+\s++|[0-9]\s++(?=-))(-?(?:1?[0-9]|2[01]))")
_CELL = re.compile(r"[0-9]?[a-zA-Z][0-9]{1,2}")


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    """The games up to the first that ends with its line."""
    game: _Game | None = None
    while lines.peek():
        line = lines.take()
        if game:
            may_wait = not game.has_open_comment
        else:
            may_wait = not given.at_once or bool(given.carried) or line.text[0] in "[{"
        for number, token in tokens(line, lines, may_wait):
            if game and game.ends_before(token, line):
                yield from game.finish()
                game = None
            game = game or _Game(number, given)
            if game.add(number, token):
                yield from game.finish()
                game = None
        if not game or not game.goes_on(line, lines):
            break
    if game:
        yield from game.finish()


class _Game:
    def __init__(self, line: int, given: Given) -> None:
        self._draft, self._given = Draft("moves", line), given
        self._foreign: dict[str, str] = {}
        self._is_numbered = self._is_joined = False
        self._tag_names: set[str] = set()
        self._depth = self._opened = 0
        self.has_open_comment = False

    def ends_before(self, token: str, line: Line) -> bool:
        """At the next game's tags, or where the numbers start again."""
        if token[0] == "[":
            match = _TAG.fullmatch(token)
            if not match or not (match[1].lower() in _TAGS or _is_quoted(match[2])):
                return False
            if self._tag_names and not self._draft.words and not self._depth:
                # A game without moves is over when its tags begin again, below a blank line.
                return bool(line.gap) and match[1].lower() in self._tag_names
            return bool(self._draft.words or self._depth or self._draft.fault)
        if self._depth or not self._draft.words or not _FIRST_NUMBER.match(token):
            return False
        return self._is_numbered or (
            self._draft.words[-1][0] < line.number and line.text.startswith(token)
        )

    def add(self, line: int, token: str) -> bool:
        """Whether the token ends the game."""
        draft = self._draft
        if not self._is_begun:
            draft.line = line
        draft.count_token(line, token)
        if token[0] in ";#%":
            words = words_of(token[1:])
            if token[0] == ";" and words and looks_like_move(words[0]) and not words[0].isalpha():
                draft.warn(line, NotationError(Problem.MOVES_IN_COMMENT, text=excerpt(token)))
        elif token[0] == "{":
            if token[-1] != "}":
                self.has_open_comment = True
                draft.refuse(line, NotationError(Problem.OPEN_COMMENT))
            elif token[1:-1].lower() == PROMOTED and draft.with_variations[-1:] == ["("]:
                draft.add_aside(line, PROMOTED)
        elif token == "(":
            self._opened = self._opened if self._depth else line
            self._depth += 1
            draft.add_aside(line, token)
        elif self._depth:
            self._depth -= token == ")"
            if token[0] != "$" and token not in RESULTS:
                draft.add_aside(line, token.rstrip("!?"))
        elif token == ")":
            draft.refuse(line, NotationError(Problem.STRAY_BRACKET))
        elif token[0] == "[":
            self._add_bracketed(line, token)
        elif token in RESULTS:
            draft.set_tag(line, "result", RESULTS[token])
            return True
        elif not re.fullmatch(r"\$[0-9]*+|[!?]++", token):
            self._add_word(line, token)
        return False

    @property
    def _is_begun(self) -> bool:
        draft = self._draft
        has_moves_aside = any(map(_CELL.fullmatch, draft.with_variations[:9]))
        return bool(self._tag_names or draft.words or draft.tags or draft.fault or has_moves_aside)

    def _add_word(self, line: int, token: str) -> None:
        word = as_ascii(token).rstrip("!?")
        self._is_numbered = self._is_numbered or bool(_NUMBER.match(word))
        for each in signs.cells_of_run(word) or [word]:
            self._draft.add_word(line, each)

    def _add_bracketed(self, line: int, token: str) -> None:
        """A tag, or a list of moves."""
        draft, match = self._draft, _TAG.fullmatch(token)
        words = [word.strip(_QUOTES) for word in words_of(token[1:-1])]
        is_quoted = match and _is_quoted(match[2])
        is_ours = match and match[1].lower() in _TAGS + _NAME_TAGS
        is_list = token[-1] == "]" and words and all(map(looks_like_move, words))
        if is_list and not is_quoted and not is_ours:
            for word in words:
                self._add_word(line, word)
        elif not match or draft.words:
            draft.refuse(line, NotationError(Problem.NOT_A_TAG, text=excerpt(token)))
        else:
            self._tag_names.add(match[1].lower())
            if not is_ours and not is_quoted:
                draft.warn(line, NotationError(Problem.PASSED_OVER, text=excerpt(token)))
            try:
                self._add_tag(line, match[1].lower(), match[2])
            except QubicError as error:
                draft.refuse(line, error)

    def _add_tag(self, line: int, name: str, written: str) -> None:
        if name in _NAME_TAGS:
            self._draft.set_tag(line, name, _unquoted(written))
        elif name in _PLAYOK_TAGS:
            self._foreign[name] = _unquoted(written)
        elif name == "fen":
            raise NotationError(Problem.FOREIGN_SETUP, tag=name.upper())
        elif name in _TAGS:
            value = tidy(written).strip(_QUOTES + " ")
            # Chess programs write [SetUp "0"] for the usual start, and "1" beside a FEN.
            if not value.strip("?.") or (name == "setup" and value in ("0", "1")):
                return
            if name == "result" and value.replace(" ", "") not in RESULTS:
                raise NotationError(Problem.NOT_A_RESULT, text=excerpt(value))
            if name == "result":
                value = RESULTS[value.replace(" ", "")]
            elif name in ("x", "o") and written.count('"') != 1:
                value = _unquoted(written)  # It may be a person's name.
            self._draft.set_tag(line, name, value)

    def goes_on(self, line: Line, lines: Lines) -> bool:
        """Whether the next line belongs to this game, which `line` has left without a result."""
        draft, given = self._draft, self._given
        is_saved = bool(self._tag_names or given.carried)
        if not is_saved and (scored := _SCORED.fullmatch(line.text)):
            draft.doubt = NotationError(Problem.MAY_BE_SCORED, text=scored[1])
        if not is_saved and given.at_once:
            return False
        if not self._is_begun:
            return bool(self._depth)
        below = lines.text()
        if not below or (not self._depth and _are_two_runs(draft, below, given)):
            return False
        if is_saved:
            words = words_of(below)
            if not self._is_numbered and len(draft.words) > 2 and len(words) > 2:
                self._is_joined |= all(map(looks_like_move, words)) and not _NUMBER.match(below)
            return True
        if below in RESULTS or (self._is_numbered and signs.form_at(lines, given) == "pgn"):
            return True
        # A move or a turn on each line, unless they repeat, as in a list of openings.
        cells = [words_of(each.lower()) for each in (line.text, below)]
        played = {word.lower() for _, word in draft.words}
        if given.board is None or len(cells[0]) == 1:
            cells[1] = [word for word in cells[1] if word not in RESULTS]
            is_short = all(0 < len(each) <= 2 and all(map(_CELL.fullmatch, each)) for each in cells)
            if is_short and played.isdisjoint(cells[1]):
                self._is_joined = True
                return True
        return False

    def finish(self) -> Iterator[Draft]:
        """The game, unless there were only comments."""
        draft, given = self._draft, self._given
        if self._depth:
            draft.refuse(self._opened, NotationError(Problem.OPEN_VARIATION))
        if not self._is_begun:
            return
        if self._is_joined and "result" not in draft.tags:
            draft.warn(draft.line, NotationError(Problem.LINES_JOINED))
        line, word = draft.words[0] if draft.words else (0, "")
        if _LATER_NUMBER.match(word) and "setup" not in draft.tags:
            draft.warn(line, NotationError(Problem.NUMBERED_LATE, text=excerpt(word)))
        if self._tag_names:
            draft.form = "pgn"
            draft.likely = tuple(filter(None, map(_board_named, (given.carried, "qubic"))))
            if "gametype" in self._foreign and "board" not in draft.tags:
                import_module(f"{__package__}.playok").translate(draft, self._foreign, given)
            elif "board" in draft.tags:
                _, given.carried = draft.tags["board"]
        elif given.carried:
            draft.form = "pgn"
            draft.set_tag(draft.line, "board", given.carried)
        else:
            draft.is_bare = True
            draft.likely = (given.preferred,) if given.preferred else ()
        yield draft


def _are_two_runs(draft: Draft, below: str, given: Given) -> bool:
    """`4453` above `3345` is two games, but `44` above `53` is a turn on each line."""
    run = _RUN.fullmatch(below)
    if not run or len(draft.words) != 1 or (run[2] and run[2].strip() not in RESULTS):
        return False
    above = draft.words[0][1]
    _, board = draft.tags.get("board", (0, ""))
    known = _board_named(board or given.carried) or given.board or NAMED_BOARDS["qubic"]
    if len(above) == 3 and known.is_cube:
        return False
    return above.isdigit() and len(above) > 1 and max(len(above), len(run[1])) > 2


def _board_named(name: str) -> Board | None:
    with suppress(QubicError):
        return parse_board(name)
    return None


def _is_quoted(value: str) -> bool:
    return value.lstrip().startswith(tuple(_QUOTES))


def _unquoted(text: str) -> str:
    """Only one pair of quotes goes: any others, and dashes of every kind, belong to the name."""
    text = text.strip()
    if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        text = text[1:-1]
    return _ESCAPE.sub(r"\1", text).strip()
