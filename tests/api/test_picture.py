import re
from base64 import b64decode
from random import Random
from xml.etree import ElementTree

import pytest

import qubic

SVG = "{http://www.w3.org/2000/svg}"
BOARDS = ["3x3", "connect4", "qubic", "score4", "gomoku", "3x19", "19x19-k4-gravity", "8x8x8-k4"]
BOARDS += ["5x5x5", "3x8x3", "8x3x8-gravity", "7x4x7-k3"]


def random_game(board, seed):
    game, random = qubic.Game(board), Random(seed)
    while not game.is_over and len(game.moves) < 60:
        game = game.play(random.choice(game.legal_moves))
    return game


def drawn(game):
    return ElementTree.fromstring(game._repr_svg_())


def place(element):
    return tuple(
        map(float, re.match(r"translate\((\S+) (\S+)\)", element.get("transform")).groups())
    )


def pieces(picture):
    """The side and the place of each one on the board."""
    board = picture.findall(f"{SVG}g")[-1]
    left, top = place(board)
    uses = board.iter(f"{SVG}use")
    return [(use.get("href")[-1], left + place(use)[0], top + place(use)[1]) for use in uses]


@pytest.mark.parametrize("board", BOARDS)
def test_every_piece_has_its_own_place_inside_the_picture(board):
    game = random_game(board, seed=1)
    picture = drawn(game)
    width, height = int(picture.get("width")), int(picture.get("height"))
    found = pieces(picture)
    assert sorted(side for side, _, _ in found) == sorted(("xo" * 30)[: len(game.moves)])
    assert len({(x, y) for _, x, y in found}) == len(found)
    assert all(20 < x < width - 20 and 50 < y < height - 20 for _, x, y in found)
    assert width <= 820 and height <= 820
    ids = {element.get("id") for element in picture.iter()}
    assert {use.get("href")[1:] for use in picture.iter(f"{SVG}use")} <= ids


@pytest.mark.parametrize(
    ("board", "move", "column", "row"),
    [("3x3", "c1", "c", "1"), ("gomoku", "b12", "b", "12"), ("6x6x6", "1e2", "e", "2")],
)
def test_a_piece_is_in_line_with_its_coordinates(board, move, column, row):
    picture = drawn(qubic.Game(board, move))
    cells = picture.findall(f"{SVG}g")[-1]
    [(x, y)] = map(place, cells.iter(f"{SVG}use"))
    names = {text.text: text for text in reversed(cells.findall(f"{SVG}text"))}
    assert float(names[column].get("x")) == pytest.approx(x)
    assert float(names[row].get("y")) == pytest.approx(y, abs=5)


def test_a_column_of_discs_has_its_move_above_and_its_letter_below():
    cells = drawn(qubic.Game("connect4")).findall(f"{SVG}g")[-1]
    names = {text.text: text for text in cells.findall(f"{SVG}text")}
    assert names["7"].get("x") == names["g"].get("x")
    assert 0 < float(names["7"].get("y")) < float(names["6"].get("y")) < float(names["g"].get("y"))


def test_the_last_move_is_marked():
    one, other = (drawn(qubic.Game("3x3", moves)) for moves in ("a1 b2 c3", "c3 b2 a1"))
    assert pieces(one) == pieces(other)
    rings = [picture.find(f".//{SVG}g[@fill='none']/{SVG}rect") for picture in (one, other)]
    assert [int(float(ring.get("x"))) for ring in rings] == [2, 0]


def test_the_winning_line_joins_the_winners_pieces():
    cells = drawn(qubic.Game("qubic", "1a1 1d1 2b2 3a4 3c3 4b1 4d4")).findall(f"{SVG}g")[-1]
    numbers = list(map(float, re.findall(r"[\d.]+", cells.find(f".//{SVG}path").get("d"))))
    crosses = {place(use) for use in cells.iter(f"{SVG}use") if use.get("href") == "#qubic-x"}
    assert set(zip(numbers[::2], numbers[1::2], strict=True)) == crosses


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("", "X to move."),
        (
            "b2 a1 a3 b1 c1",
            "X wins. 3 in a line: a diagonal, c1 to a3. X has c1, b2 and a3. O has a1 and b1. "
            "The last move was c1.",
        ),
    ],
)
def test_the_text_alternative_tells_the_position(moves, told):
    game = qubic.Game("3x3", moves)
    image = ElementTree.fromstring(game._repr_html_())
    assert image.get("alt") == f"Tic-tac-toe board, 3 × 3, 3 in a line. {told}"
    assert drawn(game).findtext(f"{SVG}title") == image.get("alt")
    assert b64decode(image.get("src").partition(",")[2]).decode() == game._repr_svg_()
