import random
from itertools import islice

import pytest

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.notation.record import record_of, variations_of
from qubic.engine.notation.variations import (
    DEEPEST,
    MOST_MOVES,
    Variations,
    moves_of,
    read_lines,
    write_variations,
)
from qubic.engine.rules.position import Position
from tests.engine.notation.reading import read_games, written
from tests.game.text.claims import seeded_games

SMALL = [parse_board(name) for name in ("3x3", "connect4", "12x5-k4-gravity", "qubic", "score4")]
GOMOKU = Position(parse_board("gomoku"))
CELLS = [GOMOKU.board.cell_name(cell) for cell in range(225)]


def places(tree):
    return {line[:count] for line in tree.lines for count in range(len(line) + 1)}


def exported(game, tree):
    record = record_of(game, "human", "easy")._replace(variations=write_variations(tree))
    return written([record])


def assert_read_back(game, tree):
    lines = read_lines(game.rewind(0), write_variations(tree))
    assert Variations(tree.played, lines) == tree
    if game.piece_count:
        [record] = read_games(exported(game, tree))
        assert tuple(record.moves.split()) == tree.played
        assert variations_of(record) == tree


def test_every_edit_does_only_its_job_and_is_read_back():
    rng = random.Random(0)
    for whole in seeded_games(6, boards=SMALL):
        game = whole.rewind(rng.choice([0, 1, 4, 99]))
        tree, positions = Variations(moves_of(game)), {}
        for count in range(len(game.moves) + 1):
            positions[tree.played[:count]] = game.rewind(count)
        for _ in range(25):
            before, chance = places(tree), rng.random()
            moves = rng.choice(sorted(before))
            if chance < 0.7 and (legal := positions[moves].legal_moves()):
                after = positions[moves].play(rng.choice(legal))
                positions[moves_of(after)] = after
                tree = tree.adding([moves_of(after)])
                assert places(tree) == before | {moves_of(after)}
            elif chance < 0.9 and (aside := tree.aside(moves)):
                order = {each: tree.after(each) for each in before if each != aside[:-1]}
                tree = tree.promoting(aside)
                assert tree.after(aside[:-1])[0] == aside[-1] and places(tree) == before
                assert order == {each: tree.after(each) for each in order}
            elif branch := tree.branch(moves):
                tree = tree.without(branch)
                assert places(tree) == {each for each in before if each[: len(branch)] != branch}
            assert tree.played in places(tree)
            assert_read_back(game, tree)


def test_an_export_is_written_as_pgn_is():
    game = parse_position(parse_board("3x3"), "b2 b1 a1")
    text = "b2,b1(promoted,a1,c3(a3))(c1)a1(a1,c3)"
    tree = Variations(moves_of(game), read_lines(game.rewind(0), text))
    assert write_variations(tree) == text
    assert exported(game, tree).endswith(
        "1. b2 b1 ({promoted} 1... a1 2. c3 (2. a3)) (1... c1) 2. a1 (2. a1 c3) *\n"
    )


def test_brackets_without_legal_moves_are_still_a_remark():
    [game] = read_games('[Board "connect4"] 4453 (a fine move) (9) (2... 6!? $2 (1) 77) 2')
    assert (game.moves, game.variations) == ("4 4 5 3 2", "4,4,5,3(6,7,7)(1)")


def wide(moves):
    pairs = ((first, second) for first in CELLS[1:] for second in CELLS if second != first)
    tree = Variations((CELLS[0],), islice(pairs, 2 * moves))
    return sorted(places(tree) - {(), tree.played})[:moves]


def deep(levels):
    return [(*CELLS[1 : 1 + count], CELLS[-1]) for count in range(1, levels + 1)]


@pytest.mark.parametrize(
    ("lines", "most", "reason"), [(wide, MOST_MOVES, "1,000 moves"), (deep, DEEPEST, "20 deep")]
)
def test_the_limits_are_the_same_for_edits_links_and_files(lines, most, reason):
    game = GOMOKU.play(0)
    bare = Variations(moves_of(game))
    assert_read_back(game, bare.adding(lines(most)))
    with pytest.raises(QubicError, match=reason):
        bare.adding(lines(most + 1))
    text = "a1" + write_variations(Variations(bare.played, [bare.played, *lines(most + 1)]))[2:]
    with pytest.raises(QubicError, match=f"line 2: .*{reason}"):
        list(read_games(f'[Board "gomoku"]\n{text}'))


def test_a_full_tree_still_exports_after_the_game_is_taken_back():
    game = GOMOKU.play(0).play(1)
    tree = Variations(moves_of(game)).adding([("a1", "c1"), *wide(MOST_MOVES - 1)])
    [record] = read_games(exported(game.rewind(1), tree))
    assert len(places(variations_of(record))) > MOST_MOVES * 0.9


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("h8(h9", "never closed"),
        ("h8)h9", "no \\( before"),
        ("h8,h9(i9,h8)", 'Move 3, "h8"'),
        ("(" * 5000, "20 deep"),
        ("h8" + "(h9)" * 15_000, "1,000 moves"),
    ],
    ids=range(5),
)
def test_bad_text_gives_the_reason(text, reason):
    with pytest.raises(QubicError, match=reason):
        read_lines(GOMOKU, text)
