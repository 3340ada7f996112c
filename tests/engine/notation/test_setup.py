import pickle
import random
from itertools import product

import pytest

from qubic.engine.errors import QubicError
from qubic.engine.notation.link import (
    POSITION_KEYS,
    position_from_keys,
    position_keys,
    read_keys,
    write_keys,
)
from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.setup import parse_setup, write_setup
from qubic.engine.rules.position import Position, Side

BOARDS = "3x3 qubic connect4 score4 gomoku 19x19-k19-gravity 8x8x8-gravity 4x19-k9-gravity"


@pytest.mark.parametrize("name", BOARDS.split())
def test_the_pieces_of_any_game_come_back(name):
    rng = random.Random(name)
    for _ in range(20):
        position = Position(parse_board(name), rng.choice(list(Side)))
        for _ in range(rng.randrange(2 * position.board.size)):
            if not position.is_over:
                position = position.play(rng.choice(position.legal_moves()))
        again = parse_setup(position.board, write_setup(position), position.first)
        assert (again.stones, again.to_move) == (position.stones, position.to_move)
        assert again.winner == position.winner


@pytest.mark.parametrize("name", ["3x3", "3x3-gravity"])
def test_only_floating_pieces_and_two_winners_are_refused(name):
    board = parse_board(name)
    for owners in product(range(3), repeat=9):
        stones = tuple(sum(1 << n for n in range(9) if owners[n] == side) for side in Side)
        floats = board.gravity and any(owners[n] < 2 == owners[n - 3] for n in range(3, 9))
        winners = {owners[a] for a, b, c in board.lines if owners[a] == owners[b] == owners[c] < 2}
        if floats or len(winners) == 2:
            with pytest.raises(QubicError, match="nothing under it" if floats else "Both sides"):
                Position.set_up(board, stones, Side.O)
            continue
        start = Position.set_up(board, stones, Side.O)
        assert (start.stones, start.moves, start.empty_count) == (stones, (), owners.count(2))
        assert {start.winner} - {None} == winners
        assert start.to_move is (Side.X if Side.O in winners else Side.O)
        assert start.is_over == bool(winners or 2 not in owners)
        assert start.winning_cells == {
            cell for line in board.lines if {owners[n] for n in line} == winners for cell in line
        }


def test_a_start_is_part_of_a_game():
    board = parse_board("3x3")
    start = parse_setup(board, "x:a1,c2,b3", turn=Side.X)
    game = start.play(4).play(8)
    assert (game.moves, game.first, game.rewind(0)) == ((4, 8), Side.X, start)
    assert game.is_set_up and not Position(board).play(4).is_set_up
    others = [Position(board), parse_setup(board, "o:a1,c2,b3"), parse_setup(board, "x:a1,c2,b3")]
    assert len({game, *(other.play(4).play(8) for other in others)}) == 4
    assert all(game != other.play(4).play(8) for other in others)
    copy = pickle.loads(pickle.dumps(game))
    assert (copy, hash(copy), copy.rewind(0)) == (game, hash(game), start)
    assert parse_setup(board, "-", turn=Side.O) == Position(board, Side.O)


@pytest.mark.parametrize(
    "text", ["O = c3 / X = A1 B2", "\ufeffx: b2, a1\r\no: c3.", "x a1 o c3 x b2;", "X[a1,b2] O[c3]"]
)
def test_typing_is_forgiven(text):
    assert write_setup(parse_setup(parse_board("3x3"), text)) == "x:a1,b2;o:c3"


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("3x3", "a1", "whose piece"),
        ("3x3", "x:a1;o:a1", "a1 twice"),
        ("3x3", "x:d1", "off the board"),
        ("3x3", "x:a1,a2,a3;o:b1,b2,b3", "Both sides"),
        ("connect4", "x:a2", "a2 has nothing under it"),
        ("3x3", "x:" + "a1," * 30_000, "64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_setup_is_refused_with_the_reason(name, text, reason):
    with pytest.raises(QubicError, match=reason):
        parse_setup(parse_board(name), text)


@pytest.mark.parametrize(
    ("keys", "mover", "written"),
    [
        ("setup=x:a1", "O", "setup=x:a1"),
        ("setup=o:a1", "X", "first=o&setup=o:a1"),
        ("setup=x:a1;o:b2", "X", "setup=x:a1;o:b2"),
        ("first=o&setup=x:a1;o:b2", "O", "first=o&setup=x:a1;o:b2"),
        ("turn=o&setup=x:a1;o:b2", "O", "first=o&setup=x:a1;o:b2"),
        ("first=o&setup=x:a1", "X", "setup=x:a1&turn=x"),
        ("first=x&setup=x:a1&turn=X", "X", "setup=x:a1&turn=x"),
        ("setup=x:a1,b2", "O", "setup=x:a1,b2&turn=o"),
        ("setup=o:a1,b2", "X", "setup=o:a1,b2&turn=x"),
        ("turn=o", "O", "first=o"),
    ],
)
def test_a_link_says_who_moves_after_its_setup(keys, mover, written):
    game = position_from_keys(read_keys(f"board=3x3&moves=c1&{keys}", POSITION_KEYS))
    assert (game.first.name, game.moves) == (mover, (2,))
    assert write_keys(position_keys(game)) == f"board=tictactoe&{written}&moves=c1"
    assert position_from_keys(position_keys(game)) == game


@pytest.mark.parametrize("seed", range(30))
def test_stacked_pieces_show_who_began_as_every_order_of_moves_does(seed):
    rng, board = random.Random(seed), parse_board("4x4-k4-gravity")
    game = Position(board, Side(seed % 2))
    for _ in range(6):
        game = game.play(rng.choice(game.legal_moves()))

    def reaches(position):
        within = all(
            mine & ~all_ == 0 for mine, all_ in zip(position.stones, game.stones, strict=True)
        )
        onward = (reaches(position.play(cell)) for cell in position.legal_moves())
        return within and (position.stones == game.stones or any(onward))

    assert parse_setup(board, write_setup(game)).to_move is Side(not reaches(Position(board)))
    for side in Side:
        start = Position.set_up(board, game.stones, side)
        assert position_from_keys(position_keys(start)) == start
