"""What holds for every form: round trips, any input, limits, and reading no further than needed."""

import random
import subprocess
import sys
from itertools import chain, islice, repeat
from pathlib import Path

import pytest

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.reader import read, read_text
from qubic.engine.notation.record import final_position, record_of
from qubic.engine.notation.text import LARGEST_FILE
from qubic.engine.notation.variations import Variations, moves_of, write_variations
from qubic.engine.notation.writer import FORMS, forms_for, write
from qubic.engine.rules.position import Position, Side
from tests.engine.notation.reading import SAVINGS, briefly, read_games, written
from tests.engine.notation.test_pgn import random_name
from tests.engine.set_ups import random_set_up

SAMPLES = [path.read_text("utf-8") for path in sorted((Path(__file__).parent / "games").iterdir())]
BOARDS = "qubic tictactoe connect4 score4 gomoku gomoku 9x7-k5 19x19-k5 12x5-k4-gravity 3x5x4"
QUBIC = parse_board("qubic")
LOST = {"link": ["date"], "psq": ["x", "o", "date", "result", "variations", "xname", "oname"]}


def played(rng, position, count):
    for _ in range(count):
        if not position.is_over:
            position = position.play(rng.choice(position.legal_moves()))
    return position


def random_record(rng):
    board = parse_board(rng.choice(BOARDS.split()))
    start = Position(board, rng.choice(list(Side)))
    if rng.random() < 0.3:
        start = random_set_up(rng, board, rng.randint(1, 7))
    game = played(rng, start, rng.choice([0, 1, 6, 30]))
    tried = (game.rewind(rng.randint(0, len(game.moves))) for _ in range(rng.choice([0, 0, 4])))
    tree = Variations(moves_of(game), [moves_of(played(rng, each, 2)) for each in tried])
    record = record_of(game, rng.choice(["human", "level:3"]), rng.choice(["human", "easy"]))
    return record._replace(
        result=record.result if game.is_over else rng.choice(["*", "*", "0-1", "1/2-1/2"]),
        date=rng.choice(["", "2031.04.09", "2031.??.??"]),
        xname=random_name(rng),
        oname=random_name(rng),
        variations=write_variations(tree),
    )


def kept(game, form):
    if form == "diagram":
        position = final_position(game)
        return position.board, position.stones, position.is_over or position.to_move
    return game._replace(**dict.fromkeys(LOST.get(form, []), ""))


@pytest.mark.parametrize("form", FORMS)
def test_what_is_written_is_read_back(form):
    rng = random.Random(form)
    games = [game for game in map(random_record, repeat(rng, 100)) if form in forms_for(game)]
    assert len(games) > 10
    entries = list(read_text(written(games, form)))
    assert [kept(entry.only(), form) for entry in entries] == [kept(game, form) for game in games]
    assert [entry.warning for entry in entries if entry.warning] == []
    for game, entry in zip(games, entries, strict=True):
        way = rng.choice(list(SAVINGS))
        [again] = read_text(SAVINGS[way](written([game], form)))
        assert briefly(again) == briefly(entry), way


def test_a_form_that_cannot_hold_the_game_is_refused():
    with pytest.raises(QubicError, match=r"connect4 can't be written as sgf.*pgn, link, diagram"):
        list(write(read_games("4453"), "sgf"))


def marks(position, names, cells):
    return [names[{None: 0, Side.X: 1, Side.O: 2}[position.owner(cell)]] for cell in cells]


def from_top(position, names, gap):
    width, size = position.board.width, position.board.size
    rows = (marks(position, names, range(at, at + width)) for at in range(size - width, -1, -width))
    return gap.join("".join(row) for row in rows)


def as_playok(moves):
    words = [*moves[:3], "white", "--", *moves[3:]]
    turns = (f"{at // 2 + 1}. {' '.join(words[at : at + 2])}" for at in range(0, len(words), 2))
    return '[GameType "60,15"]\n' + "\n".join(turns)


OF_MOVES = {
    "run": ("gomoku", "".join),
    "gomocalc": ("gomoku", lambda moves: "https://gomocalc.com/#/" + "_".join(moves)),
    "rif": (
        "gomoku",
        lambda moves: f"<games>\n<game><move>{' '.join(moves)}</move></game></games>",
    ),
    "playok": ("gomoku", as_playok),
    "gamesolver": ("connect4", lambda moves: "connect4.gamesolver.org/?pos=" + "".join(moves)),
    "list": ("connect4", lambda moves: str(list(map(int, moves)))),
    "moves": ("connect4", "".join),
}
BY_COLUMNS = sorted(range(42), key=lambda cell: cell % 7)
OF_PIECES = {
    "connectx": ("connect4", lambda game: str(list(map(int, from_top(game, "012", ""))))),
    "uci": ("connect4", lambda game: ",".join([*marks(game, "bxo", BY_COLUMNS), "win"])),
    "diagram": ("connect4", lambda game: from_top(game, "⚪🔴🟡", "\n")),
    "string": ("tictactoe", lambda game: from_top(game, ".xo", "")),
}


@pytest.mark.parametrize("form", [*OF_MOVES, *OF_PIECES])
def test_random_games_in_the_forms_that_we_only_read(form):
    rng = random.Random(form)
    board, as_text = (OF_MOVES | OF_PIECES)[form]
    for way in [*SAVINGS] * 4:
        game = played(rng, Position(parse_board(board)), rng.randint(5, 42))
        [entry] = read_text(SAVINGS[way](as_text(moves_of(game) if form in OF_MOVES else game)))
        found = final_position(entry.only())
        assert (entry.form, found.board, found.stones) == (form, game.board, game.stones), way
        assert found.to_move == game.to_move
        assert found.moves == (game.moves if form in OF_MOVES else ())


PIECES = [
    *'[]{}()<>;"\\#%&=,.:|/*-_ \n\n01479abhxo²\uff14\ud800🔴',
    "1.",
    "1-0",
    "9" * 5000,
    "--",
    "AB",
]


def damaged(rng, texts):
    text = rng.choice(texts)
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(len(text) + 1), rng.choice(texts)
        start = rng.randrange(len(other))
        piece = rng.choice([rng.choice(PIECES), "", other[start : start + rng.randint(1, 60)]])
        text = text[:at] + piece + text[at + rng.choice([0, 0, 1, 5]) :]
    return text


def outcomes(text, **given):
    try:
        for entry in read(text.splitlines(), **given):
            assert bool(entry.readings) != bool(entry.error)
            yield from filter(None, (*entry.readings, entry.error, entry.warning))
    except QubicError as error:
        yield error


def test_any_input_gives_a_game_or_one_clear_line():
    rng = random.Random(3)
    games = [random_record(rng) for _ in range(12)]
    texts = SAMPLES + [written([game], form) for game in games for form in forms_for(game)]
    ways = [{}, {}, {"preferred": QUBIC, "at_once": True}, {"board": parse_board("connect4")}]
    read_well = 0
    for _ in range(700):
        text = damaged(rng, texts)
        found = list(outcomes(text, **rng.choice(ways)))
        assert found, text
        for each in found:
            if isinstance(each, QubicError):
                assert str(each).isprintable() and len(str(each)) < 700, text
            else:
                read_well += 1
                assert read_games(written([each])) == [each], text
    assert 100 < read_well < 700


def counted(lines, taken):
    for line in lines:
        taken.append(line)
        yield line


@pytest.mark.parametrize(
    "line",
    ["4453", "-", "123", "1. 1a1 2b2", "oops", "1a1 {", "1a1 (", "?pos=44", "[4,4]", "xo.x..o.."],
)
def test_a_script_gets_its_answer_before_the_next_line_is_asked_for(line):
    taken = []
    next(read(counted(repeat(line), taken), preferred=QUBIC, at_once=True))
    assert taken == [line]


@pytest.mark.parametrize(
    ("head", "game"),
    [
        ("", "b," * 42 + "win"),
        ('[Board "connect4"]', "4453"),
        ("<database><games>", "<game><move>h8</move></game>"),
        ("", "(;GM[4];B[hh])"),
    ],
)
def test_an_endless_file_is_read_a_game_at_a_time(head, game):
    taken = []
    entries = islice(read(counted(chain([head], repeat(game)), taken)), 50)
    assert all(entry.readings for entry in entries)
    assert 50 < len(taken) < 54


@pytest.mark.parametrize(
    ("head", "line", "reason"),
    [
        ("", "", "100,000 in a row"),
        ("", "#", "100,000 in a row"),
        ("", "1-0", "first 1,000 games"),
        ("(;GM[4]", "(;" * 50, "1,000 within"),
        ("(;GM[4]C[", "word " * 99, "64 KB"),
        ('{"a":', "[", "20 within"),
        ("<database>", "<a>", "20 within"),
        ("<database>", "word " * 99, "64 KB"),
        ('<!DOCTYPE a [<!ENTITY b "h8">]>', "<move>&b;</move>", "entities"),
        ('<!DOCTYPE a SYSTEM "a.dtd">', "<move>&b;</move>", "entities"),
        ("", "\0", "plain text"),
    ],
    ids=range(11),
)
def test_endless_junk_is_refused(head, line, reason):
    with pytest.raises(QubicError, match=reason):
        list(read(chain([head], repeat(line))))


def test_a_whole_text_has_a_limit():
    with pytest.raises(QubicError, match="32 MB"):
        read_text(" " * (LARGEST_FILE + 1))


def test_a_form_is_loaded_only_when_it_is_met():
    source = """
import sys
from qubic.engine.notation.reader import read_text
list(read_text("4453"))
print(*sorted(name.split(".")[-1] for name in sys.modules if ".forms." in name or "expat" in name))
"""
    loaded = subprocess.check_output([sys.executable, "-P", "-c", source], text=True)
    assert loaded.split() == ["pgn", "pgn_tokens", "signs"]
