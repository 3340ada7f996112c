import pytest

from qubic.engine.budget import Limits
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.service.jobs.hint import FindHint
from qubic.engine.service.server import Service
from qubic.game.text import hints


@pytest.mark.parametrize(
    ("board", "moves", "idea", "move"),
    [
        ("connect4", "2 2", "a draw", "Play column 5. It is proved to hold the draw."),
        ("connect4", "1 4", "O wins", "No move saves the game"),
        ("gomoku", "h8 h7", "No forced win was found", "an estimate, not a proof"),
    ],
)
def test_a_hint_says_what_is_proved(board, moves, idea, move):
    position = parse_position(parse_board(board), moves)
    hint = Service().run(FindHint(position, Limits(nodes=2_000)))
    assert idea in hints.idea(position, hint)
    assert move in hints.the_move(position.board, hint)
