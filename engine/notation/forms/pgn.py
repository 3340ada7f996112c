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
from qubic.engine.notation.moves import is_plain_move, looks_like_move, parse_board
from qubic.engine.notation.numbering import lacks_dots
from qubic.engine.notation.text import as_ascii, tidy
from qubic.engine.notation.variations import PROMOTED
from qubic.engine.problems import Problem
from qubic.engine.rules.board import NAMED_BOARDS, Board

_TAGS = ("board", "x", "o", "result", "first", "setup", "turn", "date")
_NAME_TAGS = ("xname", "oname")
_PLAYOK_TAGS = ("gametype", "black", "white")
_RULE_TAGS = ("size", "boardsize", "variant", "rule", "rules")
_QUOTES = "\"“”„\u2018’«»'"
_TAG = re.compile(r"\[\s*+([^\W\d]\w*+)(.*)\]")
_ESCAPE = re.compile(r'\\(["\\])')
_NUMBER = re.compile(r"[0-9]++[.…]")
_FIRST_NUMBER = re.compile(r"1\.(?!\.)")
_OTHER_NUMBER = re.compile(r"(?<![^\s\]])([0-9]{1,3})[:)](?![0-9]{2})")
_STARTS_WITH_TAG = re.compile(r'\[\w++ ++"')
_RUNS = re.compile(r"[0-9]{3}\s*+[,;]\s*+[0-9]{2}|[0-9]{2}\s*+[,;]\s*+[0-9]{3}")
_RUN = re.compile(r"([0-9]{2,}+)(\s++\S++)?")
_SCORED = re.compile(r"(?:[0-9]{2,}+[\s,;]++|[0-9][\s,;]++(?=-))([-+]?(?:1?[0-9]|2[01]))")
_CELL = re.compile(r"[0-9]?[a-zA-Z][0-9]{1,2}")


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    """The games up to the first that ends with its line."""
    game: _Game | None = None
    while ahead := lines.peek():
        game = game or _Game(ahead.number, given)
        line = game.with_dots(lines.take())
        may_wait = not game.is_one_line or bool(_STARTS_WITH_TAG.match(line.text))
        for number, token in tokens(line, lines, may_wait and not game.has_open_comment):
            if game.ends_before(token, line):
                if game.is_one_line:
                    game.refuse(number, NotationError(Problem.SEVERAL_GAMES))
                    break
                yield from game.finish()
                game = _Game(number, given)
            game.add(number, token)
        if not game.goes_on(line, lines):
            break
    if game:
        yield from game.finish()


class _Game:
    def __init__(self, line: int, given: Given) -> None:
        self._draft, self._given = Draft("moves", line), given
        self._foreign: dict[str, str] = {}
        self._is_numbered = self._is_joined = self._has_ended = False
        self._tag_names: set[str] = set()
        self._depth = self._opened = 0
        self.has_open_comment = False

    @property
    def is_one_line(self) -> bool:
        """Whether it is a script's bare line, which gets exactly one answer whatever it holds."""
        return self._given.at_once and not self._tag_names and not self._given.carried

    def refuse(self, line: int, cause: QubicError) -> None:
        self._draft.refuse(line, cause)

    def with_dots(self, line: Line) -> Line:
        """`1:` and `1)` as `1.`, in a game that is numbered from its start."""
        first = _OTHER_NUMBER.search(line.text)
        if not first or self._depth or "(" in line.text:
            return line
        before, rest = line.text[: first.start()], line.text[first.start() :]
        if before.rstrip()[-1:] not in ("", "]") or not (first[1] == "1" or self._is_numbered):
            return line
        return line._replace(text=before + _OTHER_NUMBER.sub(r"\1.", rest))

    def ends_before(self, token: str, line: Line) -> bool:
        """After its result, at the next game's tags, or where the numbers start again."""
        if self._has_ended and not self._depth and token[0] not in ";#%{(":
            return True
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

    def add(self, line: int, token: str) -> None:
        draft = self._draft
        if not self._is_begun:
            draft.line = line
        draft.count_token(line, token)
        if token[0] in ";#%":
            words = words_of(token[1:])
            if token[0] == ";" and words and is_plain_move(words[0]):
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
            if token in RESULTS and self._depth == 1 and draft.with_variations[-1] == "(":
                draft.set_tag(line, "result", RESULTS[token])
            elif token[0] != "$" and token not in RESULTS:
                draft.add_aside(line, token.rstrip("!?"))
        elif token == ")":
            draft.refuse(line, NotationError(Problem.STRAY_BRACKET))
        elif token[0] == "[":
            self._add_bracketed(line, token)
        elif token in RESULTS:
            draft.set_tag(line, "result", RESULTS[token])
            self._has_ended = True
        elif not re.fullmatch(r"\$[0-9]*+|[!?]++", token):
            self._add_word(line, token)

    @property
    def _is_begun(self) -> bool:
        draft = self._draft
        has_moves_aside = any(map(is_plain_move, draft.with_variations[:9]))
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
        elif not match or draft.words or (self.is_one_line and not _is_clear_tag(match)):
            draft.refuse(line, NotationError(Problem.NOT_A_TAG, text=excerpt(token)))
        else:
            self._tag_names.add(match[1].lower())
            if not is_ours and not is_quoted:
                draft.warn(line, NotationError(Problem.PASSED_OVER, text=excerpt(token)))
            elif match[1].lower() in _RULE_TAGS:
                draft.warn(line, NotationError(Problem.TAG_UNUSED, text=excerpt(token)))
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
        elif line.text[0] != "[" and _RUNS.search(line.text.partition("{")[0]):
            draft.doubt = NotationError(Problem.RUNS_JOINED)
        if self.is_one_line or (self._has_ended and not self._depth):
            return False
        if not self._is_begun:
            # A remark is passed over with the game below it.
            return bool(self._depth or (draft.brackets and signs.form_at(lines, given) == "pgn"))
        below = lines.text()
        if not below or (not self._depth and _are_two_runs(draft, below, given)):
            return False
        if not self._depth and draft.words and self._ends_at_prose(lines):
            return False
        is_numbered = self._is_numbered and (is_saved or signs.form_at(lines, given) == "pgn")
        if is_numbered and not self._depth and re.match("[0-9]{3}", below):
            draft.doubt = NotationError(Problem.RUNS_JOINED)
        if is_saved:
            words = words_of(below)
            if not self._is_numbered and len(draft.words) > 2 and len(words) > 2:
                self._is_joined |= all(map(looks_like_move, words)) and not _NUMBER.match(below)
            return True
        return below in RESULTS or is_numbered or self._is_a_turn_a_line(line.text, below)

    def _ends_at_prose(self, lines: Lines) -> bool:
        """Unless the moves go on below it. At the end of the text, it is passed over here."""
        first = lines.peek()
        if not first or not (first.gap or " " in first.text or first.text[-1] in ".!"):
            return False
        if not (count := signs.title_lines(lines, self._given)):
            return False
        if after := lines.text(count):
            is_new = (
                after[0] == "["
                or _FIRST_NUMBER.match(after)
                or (first.gap and self._is_numbered and not _NUMBER.match(after))
            )
            return bool(is_new) or signs.form_at(lines, self._given, count) != "pgn"
        text = excerpt(" ".join(lines.take().text for _ in range(count)))
        self._draft.warn(first.number, NotationError(Problem.PASSED_OVER, text=text))
        return True

    def _is_a_turn_a_line(self, text: str, below: str) -> bool:
        """Or a move a line; but not cells that repeat, as in a list of openings."""
        board, played = self._given.board, [word.lower() for _, word in self._draft.words]
        above = words_of(text.lower())
        under = [word for word in words_of(below.lower()) if word not in RESULTS]
        if len(above) == 3 and 1 < len(under) <= 3 and lacks_dots(played + under):
            return True
        if not (0 < len(above) <= 2 and 0 < len(under) <= 2):
            return False
        if all(len(word) == 1 and word.isdigit() for word in above + under):
            is_joined = len(under) <= len(above)
        else:
            are_cells = all(map(_CELL.fullmatch, above + under)) and set(played).isdisjoint(under)
            is_joined = are_cells and (board is None or len(above) == 1)
        self._is_joined |= is_joined
        return is_joined

    def finish(self) -> Iterator[Draft]:
        """The game, unless there were only comments."""
        draft, given = self._draft, self._given
        if self._depth:
            draft.refuse(self._opened, NotationError(Problem.OPEN_VARIATION))
        if draft.brackets and not (draft.words or draft.tags or self._tag_names):
            draft.refuse(draft.brackets[0], NotationError(Problem.ONLY_BRACKETS))
        if not self._is_begun and not self.is_one_line:
            return
        if self._is_joined and "result" not in draft.tags:
            draft.warn(draft.line, NotationError(Problem.LINES_JOINED))
        if len(words := draft.words) > 1 and lacks_dots([word for _, word in words]):
            has_a_line_each = len(words) > 3 and words[0][0] == words[2][0] != words[3][0]
            if has_a_line_each or _CELL.fullmatch(words[1][1]):
                draft.refuse(words[0][0], NotationError(Problem.NUMBERS_LACK_DOTS))
            elif len(words) > 6:
                draft.doubt = NotationError(Problem.NUMBERS_LACK_DOTS)
        if self._tag_names:
            draft.form = "pgn"
            draft.likely = tuple(filter(None, map(_board_named, (given.carried, "qubic"))))
            if "gametype" in self._foreign and "board" not in draft.tags:
                import_module(f"{__package__}.playok").translate(draft, self._foreign, given)
            else:
                _, given.carried = draft.tags.get("board", (0, given.carried))
                # Black begins in some games, and White in others.
                if unused := [
                    f'[{name.title()} "{value}"]'
                    for name, value in self._foreign.items()
                    if value.strip("?")
                ]:
                    draft.warn(
                        draft.line,
                        NotationError(Problem.PASSED_OVER, text=excerpt(" ".join(unused))),
                    )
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


def _is_clear_tag(match: re.Match[str]) -> bool:
    return _is_quoted(match[2]) or match[1].lower() == "board"


def _is_quoted(value: str) -> bool:
    return value.lstrip().startswith(tuple(_QUOTES))


def _unquoted(text: str) -> str:
    """Only one pair of quotes goes: any others, and dashes of every kind, belong to the name."""
    text = text.strip()
    if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        text = text[1:-1]
    return _ESCAPE.sub(r"\1", text).strip()
