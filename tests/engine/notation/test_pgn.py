import random

import pytest

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.players import LONGEST_NAME, clean_name
from qubic.engine.notation.record import GameRecord, final_position, record_of
from qubic.engine.rules.position import Position, Side
from tests.engine.notation.reading import read_games, written
from tests.engine.set_ups import random_set_up

BOARDS = ["qubic", "tictactoe", "connect4", "score4", "gomoku", "12x5-k4-gravity"]
TEXT = """[Board "tictactoe"]
[X "human"]
[O "hard"]
[Result "1-0"]
[Date "2031.04.09"]

1. a1 b1 {a café move}
2. a2 b2
3. a3 1-0
"""
GAME = GameRecord("tictactoe", "human", "hard", "X", "", "a1 b1 a2 b2 a3", "1-0", "2031.04.09")


def random_name(rng):
    pieces = [
        *"\"'“”\u2018’«»[]{}()\\-–—;%#$*?., ",
        "\\\\",
        '"]',
        "1-0",
        "Zoë",
        "李",
        "🙂",
        "\n",
        "\u202e",
    ]
    return clean_name("".join(rng.choices(pieces, k=rng.choice([0, 1, 1, 2, 5, 30]))))


def random_game(rng):
    board = parse_board(rng.choice(BOARDS))
    position = Position(board, rng.choice(list(Side)))
    if rng.random() < 0.5:
        position = random_set_up(rng, board, rng.randint(1, 7))
    for _ in range(rng.choice([0, 5, 80]) if position.is_set_up else rng.randint(1, 80)):
        if not position.is_over:
            position = position.play(rng.choice(position.legal_moves()))
    players = rng.choice(["human", "alphabeta:3"]), rng.choice(["human", "master"])
    return position, record_of(position, *players)._replace(
        date=rng.choice(["", "2031.04.09"]), xname=random_name(rng), oname=random_name(rng)
    )


def test_what_is_written_is_read_back():
    rng = random.Random(1)
    positions, games = zip(*(random_game(rng) for _ in range(400)), strict=True)
    text = written(games)
    assert read_games(text) == read_games(text.replace("\n", " ")) == list(games)
    assert tuple(map(final_position, games)) == positions


@pytest.mark.parametrize(
    ("tags", "mover", "tail"),
    [
        ('[Setup "x:a1"]', "O", '[First "X"]\n[Setup "x:a1"]'),
        ('[First "O"] [Setup "o:a1"]', "X", '[First "O"]\n[Setup "o:a1"]'),
        ('[First "O"] [Setup "x:b2;o:a1"]', "O", '[First "O"]\n[Setup "x:b2;o:a1"]'),
        ('[First "X"] [Setup "x:a1"] [Turn "x"]', "X", '[Setup "x:a1"]\n[Turn "X"]'),
        ('[Setup "o:a1,b2"]', "X", '[Setup "o:a1,b2"]\n[Turn "X"]'),
    ],
)
def test_first_names_who_began_and_turn_who_moves(tags, mover, tail):
    (game,) = read_games(f'[Board "3x3"] {tags}')
    assert (game.first, game.moves) == (mover, "")
    assert written([game]).endswith(f'[Result "*"]\n{tail}\n\n*\n')


def test_names_have_the_usual_escapes():
    game = GAME._replace(xname='A "B" \\', oname="O’Neil [2]")
    assert '[XName "A \\"B\\" \\\\"]\n[OName "O’Neil [2]"]' in written([game])
    assert read_games("[xname “Ann  Lee”] [OName Bo]" + TEXT) == [
        GAME._replace(xname="Ann Lee", oname="Bo")
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (" Ann \t\n Lee\u00a0", "Ann Lee"),
        ("A\0\x1b\u202e\u2066\u200f\ud800b \u200b c", "Ab c"),
        ("x" * 23 + " yz", "x" * 23),
        ("é" * 99, "é" * LONGEST_NAME),
        ("\u202e", ""),
    ],
    ids=range(5),
)
def test_a_name_is_cleaned_once_and_for_all(text, name):
    assert clean_name(text) == clean_name(name) == name


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_read_the_same_however_they_were_saved(line_end):
    text = TEXT.replace(' "', " “").replace('"]', "”]").replace("1-0", "1–0") * 2
    assert read_games(text.replace("\n", line_end)) == [GAME] * 2


@pytest.mark.parametrize(
    "moves",
    [
        "1.a1 b1?? 2.a2! $1 (2. c3 (2. c2) b2 {)}) 2... b2 3.a3",
        "A1, B1, A2, B2, A3 *",
        "a1; b1; a2; b2; a3 1-0",
        "a1 b1 ; b2 was better\n# a note\na2 b2 a3",
    ],
)
def test_moves_as_people_write_them(moves):
    tags = '[Event "club"]\n[board "3 x 3"] [O Hard] [X "?"]\n[Date "2031-4-9"]\n'
    kept = "a1,b1,a2(c3,b2)(c2)" if "(" in moves else ""
    assert read_games(tags + moves) == [GAME._replace(variations=kept)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a2 b2", "a2 a1", "line 17: Move 4.*already taken"),
        ("tictactoe", "chess", "line 10: .*not a board"),
        ("hard", "level:99", "line 12: .*not a level"),
        ("1-0", "0-1", "line 13: .*moves end 1-0"),
        ("a3 1-0", "a3 0-1", "line 18: Result is given as both"),
        ("2031.04.09", "04/09/2031", "line 14: .*not a date"),
        ("}", "", "line 16: A comment"),
        ("2. a2", "(2. a2", "line 17: A variation"),
        ('"human"]', '"human"', "line 11: .*not a tag"),
        ('[X "human"]', '[Setup "x:a1,b1,c1;o:a2,b2,c2"]', "line 11: Both sides"),
    ],
)
def test_an_error_names_the_game_and_the_line(old, new, message):
    with pytest.raises(QubicError, match=f"Game 2, {message}"):
        read_games(TEXT + TEXT.replace(old, new))


@pytest.mark.parametrize("piece", ["[", "{", "(", "1", "1. ", "[a ", ";1", "*", "\0", " "])
def test_long_rubbish_is_refused(piece):
    with pytest.raises(QubicError):
        read_games(piece * 200_000)


@pytest.mark.parametrize("piece", ["()", "{}", "$1 ", "! ", "[a]", "#\n", ";\n", '[a "b"]'])
def test_rubbish_that_is_skipped_is_not_read_to_its_end(piece):
    with pytest.raises(QubicError, match="limit"):
        read_games(piece * 200_000 + TEXT)


def test_damaged_text_raises_only_clear_errors():
    rng = random.Random(2)
    refused = 0
    for _ in range(1000):
        letters = list(TEXT)
        for _ in range(3):
            letters[rng.randrange(len(letters))] = rng.choice('[]{}();"*1a \n$#.²')
        try:
            read_games("".join(letters))
        except QubicError as error:
            refused += str(error).startswith("Game ")
    assert refused > 500
