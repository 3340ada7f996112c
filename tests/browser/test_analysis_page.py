def test_the_worker_values_a_setup_and_a_tried_move(game):
    game.load("page=analysis&board=tictactoe&setup=x:b2;o:b1")
    game.wait_status(r"X to move, and wins\. Best: \w+, win in 3")
    game.press("Try b3: draw")
    game.wait_status(r"O to move, and draws")
    assert "try=b3" in game.page.url
