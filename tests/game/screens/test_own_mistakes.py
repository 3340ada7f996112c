import pytest

from qubic.engine.rules.board import NAMED_BOARDS
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page
from tests.game.player import Player
from tests.game.screens.test_my_games import backed_up, paste
from tests.game.screens.test_puzzles import play, scene

MISSED_BLOCK = "board=qubic&x=human&o=hard&moves=1d4,2c3,4a4,2c2,3b4,2c4,4d1,2c1"
ALLOWED_DOUBLE = "board=connect4&x=hard&o=human&moves=4,4,5,5,3,2,6"
FLAWLESS = "board=3x3&x=human&o=easy&moves=b2,a1,c1,a3,a2,c2,b1,b3,c3"


def with_games(*links, size=(1280, 720)):
    storage = {}
    for link in links:
        Player(link, storage)
    return searched(Player("page=mistakes", storage, size))


def searched(player):
    while player.job:
        player.think()
    return player


@pytest.mark.parametrize("way", [("Learn",), ("Daily puzzle", "More")])
def test_a_player_with_no_games_is_invited_to_play(way):
    player = Player()
    player.press(*way, "Learn from your mistakes")
    assert "Nothing to mend yet" in player.text
    player.press("Play a game")
    assert player.host.page.state == "playing"


def test_a_flawless_game_is_praised():
    assert "Well played!" in with_games(FLAWLESS).text


def test_a_lesson_is_set_until_it_is_learnt_even_on_another_device():
    player = with_games(MISSED_BLOCK, FLAWLESS)
    assert "At move 7 of your game, you played 4d1, and left O a line to finish." in player.text
    play(player, "1a1")
    assert player.host.status == "Not that one. O could then finish a line. Can you see how?"
    player.press("Try again")
    play(player, "2c1")
    assert player.host.status.startswith("Solved! In the game, you missed this column.")
    player.press("Next")
    assert "That’s all for now" in searched(player).text
    player.reload()
    play(searched(player), "2c1")
    other = Player("page=games")
    paste(other, backed_up(player.host.storage))
    other.load("page=mistakes")
    assert "Well played!" in searched(other).text


@pytest.mark.parametrize("move", ["c1", "f1"])
def test_every_move_that_does_the_job_is_right(move):
    player = with_games(ALLOWED_DOUBLE)
    assert "you played column 5, and X could then make a double threat" in player.text
    play(player, move)
    assert player.host.status.startswith("Solved! In the game, you allowed a double threat.")
    assert f"olumn {'abcdef'.index(move[0]) + 1} " in player.host.status.rpartition(". ")[2]


def test_next_goes_round_and_a_reload_stays():
    player, seen = with_games(MISSED_BLOCK, ALLOWED_DOUBLE), []
    for _ in range(3):
        player.reload()
        seen.append(searched(player).text)
        player.press("Next")
        searched(player)
    assert seen[0] == seen[2] != seen[1]


def test_only_the_latest_of_many_games_are_searched():
    player = Player("page=games")
    game = '[Board "3x3"]\n[X "human"]\n[O "easy"]\n\nb2 a1 c1 a3 a2 c2 b1 b3 c3 1/2-1/2\n\n'
    assert "200 games" in paste(player, game * 200)
    player.load("page=mistakes")
    jobs = 0
    while player.job:
        player.think()
        jobs += 1
    assert 0 < jobs <= 50


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_it_fits(size):
    player = with_games(ALLOWED_DOUBLE, size=size)
    for step in ("More", "Close", "Next"):
        check_page(player)
        player.press(step)
    check_page(searched(player))


@pytest.mark.parametrize("moves", [("a1", "c1", "b3"), ("a3", "c3", "b1")])
def test_a_defence_by_one_threat_after_another_is_right(moves):
    player = with_games("board=tictactoe&x=human&o=hard&moves=a2,b2,c2,a1,c3,c1,b1,a3")
    for move in moves:
        if "Solved!" not in player.text:
            play(player, move)
            assert "Not that one" not in player.text
    assert "Solved!" in player.text


def test_the_move_played_is_marked_and_hints_and_the_answer_draw_the_line():
    player = with_games(MISSED_BLOCK)
    [mark], board = scene(player).marks, NAMED_BOARDS["qubic"]
    assert (board.cell_name(mark.cell), mark.text) == ("4d1", "?")
    for button, said, is_drawn in [
        ("Hint", "Look for three of O’s in a line.", False),
        ("Hint", "on this column, from 2c1 to 2c4.", True),
        ("Show the answer", "The answer: 2c1. In the game, you missed this column.", True),
    ]:
        player.press(button)
        player.think()
        assert said in player.host.status
        drawn = [board.cell_name(cell) for line in scene(player).lines for cell in line]
        assert drawn == ["2c1", "2c2", "2c3", "2c4"] * is_drawn
