"""From a draft to an entry: play it on each board that it may be on, or say why it can't be."""

import re
from collections.abc import Callable
from functools import lru_cache, partial, reduce
from typing import NamedTuple, TypeVar

from qubic.engine.errors import IllegalMoveError, NotationError, QubicError, excerpt
from qubic.engine.notation.draft import Draft, Given, parse_date
from qubic.engine.notation.entry import Entry
from qubic.engine.notation.moves import (
    EMPTY,
    SKIP,
    how_it_ended,
    parse_board,
    parse_side,
    play_moves,
)
from qubic.engine.notation.numbering import warn_of_gaps
from qubic.engine.notation.players import HUMAN, clean_name, parse_player
from qubic.engine.notation.record import UNFINISHED, GameRecord, record_of, result_of
from qubic.engine.notation.setup import parse_setup
from qubic.engine.notation.variations import Variations, lines_among, moves_of, write_variations
from qubic.engine.problems import Problem
from qubic.engine.rules.board import LETTERS, NAMED_BOARDS, Board
from qubic.engine.rules.position import Position

Value = TypeVar("Value")

_NUMBER = re.compile(r"^[0-9]+[.…]+")
_HALF_A_TURN = re.compile(r"\. ?\w++ [0-9]\.$")
_FROM_ZERO = re.compile(r"[0-9]?[a-z]?0")
_parse_board = lru_cache(maxsize=16)(parse_board)


class _Fault(Exception):
    def __init__(self, line: int, cause: QubicError) -> None:
        self.line, self.cause = line, cause


class _Failure(NamedTuple):
    """How a draft's setup or moves failed on one board."""

    board: Board
    error: QubicError
    start: Position | None

    @property
    def progress(self) -> tuple[int, bool]:
        """The moves that were played, and whether the next could at least be read."""
        number = self.error.details.get("number", 1)
        assert isinstance(number, int)
        return number - 1, isinstance(self.error, IllegalMoveError)


def check(draft: Draft, number: int, given: Given) -> Entry:
    readings: tuple[GameRecord, ...] = ()
    error = None
    try:
        # A board that is out of range is the cause of whatever else is wrong.
        boards = _boards(draft, given)
        if draft.fault:
            raise _Fault(*draft.fault)
        readings = _readings(draft, boards, given)
    except _Fault as fault:
        error = NotationError(Problem.IN_GAME, game=number, line=fault.line, cause=fault.cause)
    warning = reduce(_and_also, draft.warnings) if draft.warnings else None
    return Entry(number, draft.line, draft.form, readings, error, warning)


def _and_also(cause: QubicError, other: QubicError) -> QubicError:
    return type(cause)(Problem.AND_ALSO, cause=cause, other=other)


def _boards(draft: Draft, given: Given) -> tuple[Board, ...]:
    if named := _tag(draft, "board", _parse_board):
        if given.board and given.board != named:
            other = NotationError(Problem.OTHER_BOARD, board=named.name, stated=given.board.name)
            draft.warn(draft.tags["board"][0], other)
        return (named,)
    if given.board:
        return (given.board,)
    return tuple(dict.fromkeys([*draft.likely, *(draft.boards or NAMED_BOARDS.values())]))


def _readings(draft: Draft, boards: tuple[Board, ...], given: Given) -> tuple[GameRecord, ...]:
    for line, word in draft.words:
        if _NUMBER.sub("", word).lower() in (SKIP, "pass"):
            raise _Fault(line, NotationError(Problem.SKIPPED_TURN))
    first = _tag(draft, "first", parse_side)
    if first is None and draft.is_bare:
        first = given.first
    turn = _tag(draft, "turn", parse_side)
    _, setup = draft.tags.get("setup", (0, ""))
    games: list[Position] = []
    failures: list[_Failure] = []
    for board in boards:
        start = None
        try:
            start = parse_setup(board, setup, first, turn)
            games.append(_play(start, draft.words))
        except QubicError as error:
            failures.append(_Failure(board, error, start))
        else:
            if board in draft.likely:
                break
    if not games:
        raise _likeliest(draft, failures)
    if draft.doubt and any(game.board.has_columns for game in games):
        draft.warn(draft.line, draft.doubt)
    warn_of_gaps(draft, games[0].board)
    # A result may rule out a board too.
    records, faults = [], []
    for game in games:
        try:
            records.append(_record(draft, game))
        except _Fault as fault:
            faults.append(fault)
    if not records:
        raise faults[0]
    return tuple(records)


def _play(start: Position, words: list[tuple[int, str]]) -> Position:
    if start.is_set_up:  # The numbers may count the pieces that were set up, or not.
        # One at the end of half a turn stays, to be refused: it may be a move and a full stop.
        tail = " ".join(word for _, word in words[-3:])
        end = len(words) - bool(_HALF_A_TURN.search(tail))
        words = [(line, _NUMBER.sub(" ", word)) for line, word in words[:end]] + words[end:]
    return play_moves(start, " ".join(word for _, word in words)) if words else start


def _likeliest(draft: Draft, failures: list[_Failure]) -> _Fault:
    """The fault on a likely board that could read a move, or else on the one that got furthest."""
    begun = [each for each in failures if any(each.progress)]
    if draft.doubt and draft.doubt.problem is Problem.MAY_BE_SCORED:
        begun = [each for each in begun if each.board.has_columns] or begun
    failure = next((each for each in begun if each.board in draft.likely), None) or max(
        begun, key=lambda each: (each.progress, each.board.size), default=failures[0]
    )
    board, cause, start = failure
    line = draft.tags["setup"][0] if start is None else _line_at_fault(draft, start, cause)
    hint = _other_convention(board, str(cause.details.get("text", "")).lower())
    if draft.doubt and board.has_columns:
        hint = draft.doubt
    if len(failures) > 1 and board not in draft.likely:
        if not begun and start is not None:
            text = excerpt(" ".join(word for _, word in draft.words))
            return _Fault(line, NotationError(Problem.NO_SUCH_FORM, text=text))
        cause = type(cause)(Problem.ON_BOARD, board=board.name, cause=cause)
    return _Fault(line, _and_also(cause, hint) if hint else cause)


def _other_convention(board: Board, word: str) -> QubicError | None:
    if _FROM_ZERO.fullmatch(word):
        return NotationError(Problem.MAY_COUNT_FROM_0)
    if board.width > LETTERS.index("i") and word.rstrip("0123456789") == LETTERS[board.width]:
        return NotationError(Problem.MAY_SKIP_I)
    return None


def _line_at_fault(draft: Draft, start: Position, error: QubicError) -> int:
    """The word at fault ends the shortest run of words that fails in the same way."""
    words = draft.words
    sound, faulty = 0, len(words)
    while words[sound][0] != words[faulty - 1][0]:
        middle = (sound + faulty) // 2
        try:
            _play(start, words[:middle])
            alike = False
        except QubicError as other:
            alike = repr(other) == repr(error)
        sound, faulty = (sound, middle) if alike else (middle, faulty)
    return words[sound][0]


def _record(draft: Draft, game: Position) -> GameRecord:
    is_empty_on_purpose = "setup" in draft.tags or [word for _, word in draft.words] == [EMPTY]
    if not game.piece_count and not is_empty_on_purpose:
        line, _ = max([(draft.line, ""), *draft.tags.values(), *draft.words])
        raise _Fault(line, NotationError(Problem.GAME_WITHOUT_MOVES))
    (x, xname), (o, oname) = _player(draft, "x"), _player(draft, "o")
    return record_of(game, x, o)._replace(
        result=_result(draft, game),
        date=_tag(draft, "date", parse_date) or "",
        xname=xname,
        oname=oname,
        variations=_at(draft.brackets[0], partial(_variations, draft, game))
        if draft.brackets
        else "",
    )


def _result(draft: Draft, game: Position) -> str:
    line, stated = draft.tags.get("result", (0, UNFINISHED))
    if not game.is_over:
        return stated
    if stated not in (UNFINISHED, result_of(game)):
        wrong = NotationError(Problem.WRONG_RESULT, given=stated, actual=result_of(game))
        raise _Fault(line, _and_also(wrong, how_it_ended(game)))
    return result_of(game)


def _player(draft: Draft, side: str) -> tuple[str, str]:
    """Who played a side, and under what name. Whoever is not one of our players is a person."""
    line, text = draft.tags.get(side, (0, ""))
    _, name = draft.tags.get(f"{side}name", (0, ""))
    try:
        return parse_player(text) if text else HUMAN, clean_name(name)
    except QubicError as error:
        if error.problem is not Problem.NOT_A_PLAYER or name:
            raise _Fault(line, error) from None
        return HUMAN, clean_name(text)


def _variations(draft: Draft, game: Position) -> str:
    words = draft.with_variations
    if not game.moves:
        words = [word for word in words if word != EMPTY]
    lines, skipped = lines_among(game.rewind(0), words)
    for place, warning in skipped:
        draft.warn(draft.brackets[place], warning)
    return write_variations(Variations(moves_of(game)).adding(lines, place=0))


def _tag(draft: Draft, name: str, parse: Callable[[str], Value]) -> Value | None:
    if name not in draft.tags:
        return None
    line, text = draft.tags[name]
    return _at(line, partial(parse, text))


def _at(line: int, read: Callable[[], Value]) -> Value:
    try:
        return read()
    except QubicError as error:
        raise _Fault(line, error) from None
