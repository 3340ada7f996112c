"""Games as other programs write them: the files in games/, however they are saved."""

import re
from pathlib import Path

import pytest

from qubic.engine.errors import QubicError
from qubic.engine.notation.reader import read_text
from tests.engine.notation.reading import SAVINGS, briefly

GAMES = Path(__file__).parent / "games"
FIVE = "gomoku g7 g8 h7 h9 i7 f7 j7 k10 k7 1-0"
FOUR = "connect4 4 4 5 3 3 6 2 *"
THREE = "tictactoe b2 b1 a1 c3 a3 a2 c1 1-0"
RESULTS = {
    "semicolons.pgn": ["tictactoe a1 b1 a2 b2 a3 1-0"],
    "two-games.pgn": ["connect4 4 4 5 3 *", "connect4 3 3 4 5 *"],
    "list-then-moves.pgn": ["connect4 4 4 5 3 5 6 *"],
    "board-once.pgn": ["connect4 4 4 5 5 6 6 7 1-0", "connect4 1 2 1 2 1 2 1 1-0"],
    "uci.data": ["connect4 x:c1,d1,c3,d3;o:b1,c2,d2,d4 *"],
    "ttt-string.txt": ["tictactoe x:a2,a3;o:a1,b3 *"],
    "qubic-diagram.txt": ["qubic x:1a4,2b3;o:1d1,4d1 *"],
    "own-export.pgn": ["tictactoe a1 b1 a2 b2 a3 1-0"],
    "skip-i.pgn": ["gomoku g7 g8 h7 h9 j7 f7 k7 l10 l7 *"],
    "zero-based.txt": ["connect4 3 3 4 2 2 5 1 *"],
    **{name: [FIVE] for name in ("psq.psq", "sgf.sgf", "run.txt", "rif.rif", "playok.txt")},
    **{name: [FOUR] for name in ("no-board.txt", "pos-link.txt", "list.txt")},
    **{name: ["connect4 x:b1,d1,e1,c2;o:c1,f1,d2 *"] for name in ("kaggle.txt", "diagram.txt")},
    **{f"pgn-{name}.pgn": [THREE] for name in ("bracket", "setup", "date", "mate")},
    "names.pgn": [THREE],
}


def sample(name):
    return (GAMES / name).read_text("utf-8")


@pytest.mark.parametrize("name", RESULTS)
def test_a_sample_gives_its_games_however_it_is_saved(name):
    assert [entry.warning for entry in read_text(sample(name))] == [None] * len(RESULTS[name])
    for way, save in SAVINGS.items():
        assert list(map(briefly, read_text(save(sample(name))))) == RESULTS[name], way


@pytest.mark.parametrize("name", RESULTS)
def test_a_title_is_passed_over_with_a_warning(name):
    first, *_ = read_text("Club night, round 3\n" + sample(name))
    assert str(first.warning) == 'Line 1: "Club night, round 3" was passed over as a title.'


def test_whoever_is_not_one_of_our_players_is_a_person():
    [entry] = read_text(sample("names.pgn"))
    game = entry.only()
    assert (game.x, game.o, game.xname, game.oname) == ("human", "human", "Anna", "Ben")


def test_an_overline_is_refused_with_the_reason():
    [entry] = read_text(sample("overline.pgn"))
    with pytest.raises(QubicError, match="X’s six in a row at move 11, d8, wins under our rules"):
        entry.only()


def test_a_score_is_a_move_with_a_warning_unless_the_form_is_named():
    text = sample("moves-score.txt")
    [plain], [pons] = read_text(text), read_text(text, form="pons")
    assert re.search('"6".*--format pons', str(plain.warning))
    assert plain.only().moves == pons.only().moves + " 6"
    assert pons.warning is None
