import pytest

from qubic.game.text import naming
from tests.game.text import claims


@pytest.mark.parametrize("board", claims.BOARDS, ids=lambda board: board.name)
def test_every_line_is_of_the_kind_named(board):
    assert set(map(frozenset, board.lines)) == set(claims.lines(board))
    for line in board.lines:
        kind = naming.line_kind(board, line)
        true = [each for each in claims.KIND.split("|") if claims.is_of_kind(board, line, each)]
        assert kind == true[0]


def test_a_named_move_or_run_reads_back():
    for game in claims.seeded_games(3):
        for count, cell in enumerate(game.moves):
            before, rest = game.rewind(count), game.moves[count:]
            plain = claims.Plain.of(before)
            assert claims.read_move(plain, naming.move(game.board, cell)) == cell
            run = naming.run_of_moves(game.board, before.to_move, rest)
            read = tuple(claims.read_run(plain, run))
            assert read == (rest[:4] if run.endswith("and so on") else rest)
            assert not claims.has_bare_column(game.board, run)
