"""What a game's own screen says of moves, threats and results, against the plain rules."""

import re

import pytest

from qubic.engine.rules.position import Side
from qubic.game.text import board as board_words
from qubic.game.text import play, words
from tests.game.layout_checks import check_page
from tests.game.player import Player
from tests.game.text import claims
from tests.game.text.claims import KIND, MOVE, Plain


def threatened(plain, name, height):
    if not height:
        return claims.read_move(plain, name)
    board, place = plain.board, name.split()[1]
    full = f"{height}{place}" if board.is_cube else f"{chr(ord('a') + int(place) - 1)}{height}"
    cell = claims.read_cell(board, full)
    assert not plain.can_play(cell)
    return cell


def test_the_threats_named_are_the_threats():
    for position in claims.seeded_positions(6):
        plain, sides = Plain.of(position), (position.to_move, position.to_move.other)
        for side, said in zip(sides, play.threats(position).split(". "), strict=True):
            named = re.findall(rf"({MOVE})(?: (?:in row|on level) (\d+) \(not yet)?", said)
            assert said.startswith(side.name)
            assert {threatened(plain, *each) for each in named} == plain.threats(side)


def test_a_result_names_the_line_that_won():
    for game in claims.seeded_games(6):
        board, said, end = game.board, words.result_reason(game), Plain.of(game)
        assert claims.read_run(game.rewind(0), board_words.moves_played(game)) == list(game.moves)
        if said.endswith("no line."):
            assert not end.moves() and not any(map(end.has_line, Side))
            continue
        line = game.winning_lines[0]
        count, kind = re.match(rf"(\d+) in a line(?:: a|, in) ({KIND})", said).groups()
        assert int(count) == len(line) and set(line) <= end.pieces[game.winner]
        assert claims.is_of_kind(board, line, kind)
        if board.is_cube or not board.gravity:
            ends = [claims.read_cell(board, name) for name in re.findall(MOVE, said)]
            assert ends == [min(line), max(line)]
        else:
            columns = [claims.point(board, cell)[0] + 1 for cell in line]
            assert set(map(int, re.findall(r"\d+", said)[1:])) == {min(columns), max(columns)}


def test_a_game_of_connect_four_says_column():
    player = Player("board=connect4&x=human&o=human&moves=4")
    player.click("f1")
    assert "Player O played column 6, landing in row 1." in player.host.status
    assert "Played column 6" in player.text
    assert "Moves: X column 4, O column 6" in player.text
    wide = Player("board=12x5-k4-gravity", size=(320, 568), touch=True)
    wide.click("f1", touch=True)
    assert "Tap again to play column 6" in wide.text


@pytest.mark.parametrize("size", [(320, 568), (640, 340)], ids=str)
@pytest.mark.parametrize(
    "game",
    [
        "board=12x5-k4-gravity&series=10-10-3&moves=12",
        "board=12x5-k4-gravity&moves=9,10,10,11,11,12,11,12,12,1,12",
        "board=qubic&moves=1a1,1d4,2b2,2d4,3c3,3d4,4d4",
        "board=qubic&moves=1a1,1d4,2b1,2d4,3c1,3d4,4d1",
    ],
)
def test_the_longest_names_fit_a_small_phone(game, size):
    check_page(Player(f"{game}&x=human&o=human", size=size))
