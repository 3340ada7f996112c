import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qubic.engine.errors import QubicError
from qubic.engine.notation.players import COMPUTERS, HUMAN
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position, Side
from qubic.game.model.game import Game, Score
from qubic.game.model.game_link import read_link, write_link

CLEAN = "board=qubic&x=human&o=hard&moves=1a1,2b2"


@pytest.mark.parametrize("seed", range(40))
def test_a_link_reads_back_as_its_game(seed):
    rng = random.Random(seed)
    position = Position(rng.choice(list(NAMED_BOARDS.values())), rng.choice(list(Side)))
    while not position.is_over and rng.random() < 0.95:
        position = position.play(rng.choice(position.legal_moves()))
    game = Game.of(position, tuple(rng.choices((HUMAN, *COMPUTERS), k=2)))
    if seed % 2:
        names = rng.sample(["", "Zoë", "A & B", "J.R.", "(x)", "%41 &amp;", "<b>#1"], 2)
        game = Game.of(position, (HUMAN, HUMAN)).named(*names)
        game = replace(game, id=f"g-{seed}", seat=rng.choice(list(Side)), earlier=Score(seed, 0, 2))
    if seed % 3 == 0 and not position.is_over:
        game = game.ended(rng.choice(["1-0", "0-1", "1/2-1/2"]))
    assert read_link(write_link(game)) == game


@pytest.mark.parametrize(
    "written",
    [
        "#BOARD=4%C3%974%C3%974&X=Human&O=HARD&moves=1A1%2C2B2",
        "board=qubic&amp;x=human&amp;o=hard&amp;moves=1a1+2b2",
        "moves=111,222&o=hard&utm_source=mail&",
    ],
)
def test_links_as_people_pass_them_on(written):
    assert write_link(read_link(written)) == CLEAN


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("board=qubic&board=gomoku", "two different values"),
        ("first=z", "x or o"),
        ("o=wizard", "not a player"),
        ("seat=z", "x or o"),
        ("seat=x&o=hard", "two people"),
        ("id=a/b", "letters, digits"),
        ("series=1", "2-1-0"),
        ("result=maybe", "x, o or draw"),
        ("board=3x3&moves=a1,b1,a2,b2,a3&result=o", "0-1"),
        ("moves=1a1,1a1", "Move 2"),
        ("moves=" + "1" * 70_000, "64 KB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_link_names_its_cause(link, cause):
    with pytest.raises(QubicError, match=cause):
        read_link(link)


PIECES = [
    *CLEAN.replace("&", " & ").replace("=", "= ").split(),
    "%",
    "%ff",
    "first=",
    "7x6",
    "\ud800",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map("".join))
def test_any_text_is_a_game_or_a_clear_error(text):
    with suppress(QubicError):
        game = read_link(text)
        assert game is None or read_link(write_link(game)) == game
