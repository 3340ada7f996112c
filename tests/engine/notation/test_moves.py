import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qubic.engine.errors import BoardError, IllegalMoveError, NotationError, QubicError
from qubic.engine.notation.moves import (
    cell_name,
    is_blank_or_comment,
    parse_board,
    parse_cell,
    parse_move,
    parse_position,
    parse_side,
    write_moves,
)
from qubic.engine.notation.players import parse_player
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position

BOARDS = [*NAMED_BOARDS.values(), parse_board("12x5-gravity"), parse_board("3x5x4")]
READERS = [
    parse_board,
    parse_player,
    parse_side,
    *(lambda text, board=board: parse_cell(board, text) for board in BOARDS),
    *(lambda text, board=board: parse_position(board, text) for board in BOARDS),
    *(lambda text, board=board: parse_move(Position(board), text) for board in BOARDS),
]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("4 × 4 × 4", "qubic"),
        ("\ufeffQUBIC\r\n", "qubic"),
        ("Tic-Tac-Toe", "tictactoe"),
        ("Connect\u00a04", "connect4"),
        ("7X6 K4 Gravity", "connect4"),
        ("7x6 \u2013 k4", "7x6-k4"),
        ("5x5-k5", "5x5"),
        ("3x19-k19", "3x19-k19"),
        ("8x3x5-gravity", "8x3x5-gravity"),
    ],
)
def test_boards_as_people_type_them(text, name):
    assert parse_board(text).name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "3 to 19") for text in ("20x20", "2x3", "9" * 9000 + "x3")],
        *[(text, "3 to 8") for text in ("9x9x9", "4x4x1", "4x4x0")],
        *[(text, "longest side, which is 5") for text in ("5x4-k6", "5x4-k2", "5x4-k0")],
        *[(text, "not a board") for text in ("", "chess", "1 5x15", "4x4x4x4", "٤x٤", "4²x4")],
    ],
    ids=lambda text: text[:12],
)
def test_bad_boards(text, cause):
    with pytest.raises(BoardError, match=cause):
        parse_board(text)


@pytest.mark.parametrize(
    ("board", "text", "written"),
    [
        ("3x3", "\ufeff1. B2\ta1;\r\n2.c3,\u00a0a3 3.", "b2 a1 c3 a3"),
        ("3x3", "1. b2 1... a1", "b2 a1"),
        ("3x3", " - ", "-"),
        ("3x3", "", "-"),
        ("gomoku", "O15 a10", "o15 a10"),
        ("qubic", "232 1A4 124", "2b3 1a4 1d2"),
        ("qubic", "“1а1” ２ｂ２! 232.", "1a1 2b2 2b3"),  # noqa: RUF001
        ("gomoku", "Н8 с3, е5?", "h8 c3 e5"),  # noqa: RUF001
        ("connect4", "４４５３。", "4 4 5 3"),  # noqa: RUF001
        ("connect4", "4453", "4 4 5 3"),
        ("connect4", "d D2 e1 44", "4 4 5 4 4"),
        ("connect4", "1. 4 4 2.5 3 3.", "4 4 5 3"),
        ("connect4", "1. 4 2. 4 3. 5", "4 4 5"),
        ("12x5-gravity", "12 1 l", "12 1 12"),
        ("score4", "b3 2B3 1a1", "b3 b3 a1"),
    ],
)
def test_moves_as_people_type_them(board, text, written):
    assert write_moves(parse_position(parse_board(board), text)) == written


@pytest.mark.parametrize(
    ("board", "text", "kind", "message"),
    [
        ("qubic", "1a1 297", IllegalMoveError, 'Move 2, "297".*off the board'),
        ("qubic", "5a1", IllegalMoveError, "layers run from 1 to 4"),
        ("qubic", "b3", NotationError, 'Move 1, "b3".*like 2b3'),
        ("3x3", "1. b2 a1 2. B2", IllegalMoveError, 'Move 3, "B2".*taken'),
        ("3x3", "a1 b1 a2 b2 a3 b3", IllegalMoveError, "Move 6.*over"),
        ("3x3", "a0", IllegalMoveError, "rows run from 1 to 3"),
        ("3x3", "22", NotationError, "like b3"),
        ("3x3", "a1 - b2", NotationError, "Move 2"),
        ("3x3", "b٢", NotationError, "Move 1"),
        ("connect4", "4444444", IllegalMoveError, 'Move 7, "4".*column is full'),
        ("connect4", "448", IllegalMoveError, 'Move 3, "8".*1 to 7'),
        ("connect4", "d2", IllegalMoveError, "would fall"),
        ("connect4", "4 d1", IllegalMoveError, "taken"),
        ("connect4", "4 4 2.", NotationError, "could be a move or a move number"),
        ("connect4", "1.4.5.3", NotationError, "could be a move or a move number"),
        ("connect4", "4²", NotationError, "Move 1"),
        ("12x5-gravity", "4453", IllegalMoveError, "1 to 12"),
        ("score4", "a1 a1 a1 a1 a1", IllegalMoveError, "peg is full"),
        ("score4", "2b3", IllegalMoveError, "would fall"),
    ],
)
def test_bad_moves(board, text, kind, message):
    with pytest.raises(kind, match=message):
        parse_position(parse_board(board), text)


def test_one_move():
    position = parse_position(NAMED_BOARDS["connect4"], "44")
    assert {parse_move(position, text) for text in ("4", " D ", "d3", "2. 4", "4.")} == {17}
    for text in ("", "44", "4 5", "?"):
        with pytest.raises(NotationError):
            parse_move(position, text)
    with pytest.raises(IllegalMoveError, match="Move 3"):
        parse_move(position, "d1")


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
def test_cell_names_read_back(board):
    cells = list(range(board.size))
    assert [parse_cell(board, cell_name(board, cell)) for cell in cells] == cells


def test_players():
    assert [parse_player(text) for text in (" Human", "MASTER\r\n")] == ["human", "master"]
    with pytest.raises(NotationError, match=r"expert.*human, easy, medium, hard, master"):
        parse_player("expert")


def test_skipped_lines():
    lines = ["\r\n", "\ufeff# openings", "-", "a1"]
    assert [is_blank_or_comment(line) for line in lines] == [True, True, False, False]


@pytest.mark.parametrize("text", [" " * 65_537, "×" * 40_000], ids=["ascii", "two-byte"])
def test_long_text_is_refused(text):
    for read in READERS:
        with pytest.raises(NotationError, match="64 KB"):
            read(text)


PIECES = [*"0123489abdkxz×-.,;# \t\n\x00²٣İ\ud800", "gravity", "9" * 5000, "0" * 5000]


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_readers_fail_only_with_a_short_printable_error(text):
    for read in READERS:
        try:
            read(text)
        except QubicError as error:
            assert len(str(error)) < 200
            assert str(error).isprintable()


@pytest.mark.parametrize(
    ("board", "typed", "cell"),
    [
        ("qubic", "1 a 1", "1a1"),
        ("qubic", "4,4,4", "4d4"),
        ("qubic", "3-c-3", "3c3"),
        ("gomoku", "h 12", "h12"),
        ("Score Four", "b 3", "1b3"),
        ("Connect Four", "4", "d1"),
    ],
)
def test_a_single_move_may_be_spaced_out(board, typed, cell):
    board = parse_board(board)
    assert cell_name(board, parse_move(Position(board), typed)) == cell


@pytest.mark.parametrize(("board", "typed"), [("12x6-k4-gravity", "1 2"), ("gomoku", "h 1 2")])
def test_parts_that_could_be_two_things_are_not_joined(board, typed):
    with pytest.raises(QubicError, match="not a single move"):
        parse_move(Position(parse_board(board)), typed)
