"""Games as the PGN-like text of docs/teachers/notation.md. Bad text raises `QubicError`."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from qubic.engine.errors import NotationError, QubicError, excerpt
from qubic.engine.notation.moves import parse_board, parse_side, play_moves
from qubic.engine.notation.players import HUMAN, clean_name, parse_player
from qubic.engine.notation.record import (
    DRAWN,
    O_WINS,
    UNFINISHED,
    X_WINS,
    GameRecord,
    record_of,
    result_of,
    start_position,
    variations_of,
)
from qubic.engine.notation.setup import first_or_turn, parse_setup
from qubic.engine.notation.text import LONGEST_TEXT, check_size, tidy
from qubic.engine.notation.variations import (
    PROMOTED,
    Variations,
    lines_among,
    moves_of,
    write_variations,
)
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position, Side

Value = TypeVar("Value")

_TAGS = ("board", "x", "o", "result", "first", "setup", "turn", "date")
_NAME_TAGS = {"xname": "XName", "oname": "OName"}
_DASHES = "-\u2010\u2011\u2013\u2014\u2212"
_RESULTS = {UNFINISHED: UNFINISHED} | {
    written.replace("-", dash): result
    for written, result in ((X_WINS, X_WINS), (O_WINS, O_WINS), (DRAWN, DRAWN), ("½-½", DRAWN))
    for dash in _DASHES
}
_MOVES_A_LINE = 12
_PROMOTED = f"{{{PROMOTED}}}"
_MOST_TOKENS = 100_000
"""In one game, with those that are skipped, so that junk is refused without reading it all."""
_LONG_TOKEN = 16
"""A token counts once more for each run of this many characters."""
_QUOTES = "\"“”„\u2018’«»'"
_BLANKS = dict.fromkeys("\ufeff\u200b\u2060\x1a", " ") | dict.fromkeys(
    ("\r\n", *"\r\x85\u2028\u2029"), "\n"
)
_STRING = r'"((?:[^"\\\n]++|\\.){0,999}+)"'
# A tag with a proper string, any other tag, a comment, the rest of a line, a bracket or a word.
# Only the first can fail after a start, and then it has read no further than the next string.
_TOKEN = re.compile(
    rf"\[ *+\w++ *+{_STRING} *+\]|\[[^\]\n]*\]?|\{{[^}}]*\}}?|[;#%][^\n]*|[()]|[^\s,;\[{{()]+"
)
_TAG = re.compile(r"\[\s*+(\w++)(.*)\]")
_ESCAPED = re.compile(r'["\\]')
_ESCAPE = re.compile(r'\\(["\\])')
_NUMBER = re.compile(r"^[0-9]+[.…]+")
_MOVE = re.compile(r"([0-9]+[.…]+)?([0-9]?[a-zA-Z][0-9]{0,2}|[0-9]{0,3})[!?]*")
_DATE = re.compile(r"([0-9?]{4})[./-]([0-9]{1,2}|\?\?)[./-]([0-9]{1,2}|\?\?)")


def write_games(games: Iterable[GameRecord]) -> str:
    return "\n".join(map(_write_game, games))


def decode(content: bytes) -> str:
    """A file's text: UTF-16 by its byte-order mark, else UTF-8, else Windows-1252."""
    check_size(len(content))
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return content.decode("utf-16", "replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


def read_games(text: str) -> Iterator[GameRecord]:
    """Each game in turn, checked against the rules. An error names the game and the line."""
    check_size(len(text))
    if "\0" in text:
        raise NotationError(Problem.NOT_PLAIN_TEXT)
    draft, depth = _Draft(1), 0
    for blank, plain in _BLANKS.items():
        text = text.replace(blank, plain)
    for line, token in _tokens(text):
        draft.count_token(line, token)
        if token[0] in ";#%":
            continue
        if token[0] == "[" and not depth and draft.words:
            yield draft.finish()
            draft = _Draft(draft.number + 1)
        if token[0] == "{":
            if token[-1] != "}":
                raise draft.fault(line, NotationError(Problem.OPEN_COMMENT))
            if token == _PROMOTED and draft.with_variations[-1:] == ["("]:
                draft.with_variations.append(PROMOTED)
        elif token == "(":
            if not depth:
                opened = line
            depth += 1
            draft.add_aside(line, token)
        elif depth:
            if token[0] == "[":
                break
            depth -= token == ")"
            if token[0] != "$" and token not in _RESULTS:
                draft.add_aside(line, token.rstrip("!?"))
        elif token[0] == "[":
            draft.add_tag(line, token)
        elif token in _RESULTS:
            draft.set_tag(line, "result", _RESULTS[token])
            yield draft.finish()
            draft = _Draft(draft.number + 1)
        elif token[0] != "$" and (word := token.rstrip("!?")):
            draft.add_word(line, word)
    if depth:
        raise draft.fault(opened, NotationError(Problem.OPEN_VARIATION))
    if draft.words or draft.tags:
        yield draft.finish()
    elif draft.number == 1:
        raise NotationError(Problem.NO_GAME)


def _write_game(game: GameRecord) -> str:
    first, turn = first_or_turn(start_position(game)) if game.setup else (Side[game.first], None)
    tags = {
        "Board": game.board,
        "X": game.x,
        "O": game.o,
        "XName": _ESCAPED.sub(r"\\\g<0>", game.xname),
        "OName": _ESCAPED.sub(r"\\\g<0>", game.oname),
        "Result": game.result,
        "First": "" if first is None or (first is Side.X and not game.setup) else first.name,
        "Setup": game.setup,
        "Turn": "" if turn is None else turn.name,
        "Date": game.date,
    }
    words = variations_of(game).words() if game.variations else enumerate(game.moves.split())
    head = "".join(f'[{name} "{value}"]\n' for name, value in tags.items() if value)
    return f"{head}\n" + f"{_write_moves(words)} {game.result}\n".lstrip()


def _write_moves(words: Iterable[str | tuple[int, str]]) -> str:
    """Turns are numbered, and after a bracket a turn's second move is too: `2... b1`."""
    text, moves, after_bracket = "", 0, False
    for word in words:
        gap = "" if text.endswith("(") or word == ")" else " "
        if isinstance(word, str):
            text += gap + (_PROMOTED if word == PROMOTED else word)
        else:
            count, move = word
            if count % 2 == 0 or after_bracket:
                move = f"{count // 2 + 1}{'...' if count % 2 else '.'} {move}"
                if gap and moves >= _MOVES_A_LINE:
                    gap, moves = "\n", 0
            text, moves = text + gap + move, moves + 1
        after_bracket = isinstance(word, str)
    return text


def _tokens(text: str) -> Iterator[tuple[int, str]]:
    """Each token with its line's number."""
    line, counted = 1, 0
    for match in _TOKEN.finditer(text):
        line += text.count("\n", counted, match.start())
        counted, token = match.start(), match[0]
        yield line, token
        if token[0] == ";" and len(token) <= LONGEST_TEXT:
            # People also put semicolons between moves, and then nothing but moves follows.
            words = re.findall(r"[^\s,;]+", token)
            if all(word in _RESULTS or _MOVE.fullmatch(word) for word in words):
                yield from ((line, word) for word in words)


def _parse_name(text: str) -> str:
    """Only one pair of quotes goes: any others, and dashes of every kind, belong to the name."""
    text = text.strip()
    if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        text = text[1:-1]
    return clean_name(_ESCAPE.sub(r"\1", text))


def _parse_date(text: str) -> str:
    match = _DATE.fullmatch(text)
    if not match or any(
        part != "??" and not 1 <= int(part) <= most
        for part, most in zip(match.group(2, 3), (12, 31), strict=True)
    ):
        raise NotationError(Problem.NOT_A_DATE, text=excerpt(text))
    return f"{match[1]}.{match[2]:0>2}.{match[3]:0>2}"


class _Draft:
    """A game as far as it has been read. Every tag and word keeps the number of its line."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.tags: dict[str, tuple[int, str]] = {}
        self.words: list[tuple[int, str]] = []
        self.with_variations: list[str] = []
        """The words again, among the brackets and what those hold."""
        self._first_bracket = self._length = self._tokens = 0

    def fault(self, line: int, cause: QubicError) -> NotationError:
        return NotationError(Problem.IN_GAME, game=self.number, line=line, cause=cause)

    def count_token(self, line: int, token: str) -> None:
        self._tokens += 1 + len(token) // _LONG_TOKEN
        if self._tokens > _MOST_TOKENS:
            raise self._too_long(line)

    def _too_long(self, line: int) -> NotationError:
        return self.fault(
            line, NotationError(Problem.GAME_TOO_LONG, kilobytes=LONGEST_TEXT // 1024)
        )

    def add_tag(self, line: int, token: str) -> None:
        match = _TAG.fullmatch(token)
        if not match:
            raise self.fault(line, NotationError(Problem.NOT_A_TAG, text=excerpt(token)))
        name = match[1].lower()
        if name not in _TAGS and name not in _NAME_TAGS:
            return
        value = self._at(line, partial(tidy, match[2])).strip(_QUOTES + " ")
        if name in _NAME_TAGS:
            if value := _parse_name(match[2]):
                self.set_tag(line, name, value)
            return
        if not value.strip("?."):
            return
        if name == "result":
            if (result := _RESULTS.get(value.replace(" ", ""))) is None:
                raise self.fault(line, NotationError(Problem.NOT_A_RESULT, text=excerpt(value)))
            value = result
        self.set_tag(line, name, value)

    def set_tag(self, line: int, name: str, value: str) -> None:
        unsaid = UNFINISHED if name == "result" else ""
        _, earlier = self.tags.get(name, (line, unsaid))
        if earlier == unsaid:
            self.tags[name] = line, value
        elif value not in (earlier, unsaid):
            raise self.fault(
                line,
                NotationError(
                    Problem.TAG_TWICE,
                    tag=_NAME_TAGS.get(name, name.title()),
                    earlier=excerpt(earlier),
                    later=excerpt(value),
                ),
            )

    def add_word(self, line: int, word: str) -> None:
        self._length += len(word) + 1
        if self._length > LONGEST_TEXT:
            raise self._too_long(line)
        self.words.append((line, word))
        self.with_variations.append(word)

    def add_aside(self, line: int, word: str) -> None:
        self._first_bracket = self._first_bracket or line
        self.with_variations.append(word)

    def finish(self) -> GameRecord:
        board = self._tag("board", parse_board) or parse_board("qubic")
        first, turn = self._tag("first", parse_side), self._tag("turn", parse_side)
        read_start = partial(parse_setup, board, first=first, turn=turn)
        start = self._tag("setup", read_start) or read_start("")
        position = self._play(start)
        if not position.piece_count:
            line, _ = max([*self.tags.values(), *self.words])
            raise self.fault(line, NotationError(Problem.GAME_WITHOUT_MOVES))
        line, result = self.tags.get("result", (0, UNFINISHED))
        if position.is_over:
            if result not in (UNFINISHED, result_of(position)):
                cause = NotationError(
                    Problem.WRONG_RESULT, given=result, actual=result_of(position)
                )
                raise self.fault(line, cause)
            result = result_of(position)
        x, o = (self._tag(side, parse_player) or HUMAN for side in "xo")
        return record_of(position, x, o)._replace(
            result=result,
            date=self._tag("date", _parse_date) or "",
            xname=self._tag("xname", str) or "",
            oname=self._tag("oname", str) or "",
            variations=self._at(self._first_bracket, partial(self._variations, position)),
        )

    def _variations(self, game: Position) -> str:
        if not self._first_bracket:
            return ""
        lines = lines_among(game.rewind(0), self.with_variations)
        return write_variations(Variations(moves_of(game)).adding(lines, place=0))

    def _play(self, start: Position) -> Position:
        words = self.words
        if start.is_set_up:  # The numbers may count the pieces that were set up, or not.
            words = [(line, _NUMBER.sub(" ", word)) for line, word in words]

        def play(count: int) -> Position | QubicError:
            try:
                return play_moves(start, " ".join(word for _, word in words[:count]))
            except QubicError as error:
                return error

        outcome = play(len(words))
        if isinstance(outcome, Position):
            return outcome
        # The word at fault ends the shortest run of words that fails in the same way.
        sound, faulty = 0, len(words)
        while faulty - sound > 1:
            middle = (sound + faulty) // 2
            alike = repr(play(middle)) == repr(outcome)
            sound, faulty = (sound, middle) if alike else (middle, faulty)
        raise self.fault(words[faulty - 1][0], outcome)

    def _tag(self, name: str, parse: Callable[[str], Value]) -> Value | None:
        if name not in self.tags:
            return None
        line, text = self.tags[name]
        return self._at(line, partial(parse, text))

    def _at(self, line: int, read: Callable[[], Value]) -> Value:
        try:
            return read()
        except QubicError as error:
            raise self.fault(line, error) from None
