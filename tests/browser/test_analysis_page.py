def test_the_worker_values_a_setup_and_a_tried_move(game):
    game.load("page=analysis&board=tictactoe&setup=x:b2;o:b1")
    game.wait_status(r"X to move, and wins\. Best for X: \w+, win in 3")
    game.press("Try a1: win in 3")
    game.wait_status(r"O to move, and loses")
    assert "try=a1" in game.page.url


def test_set_up_survives_a_reload_and_the_browsers_back_closes_it(game):
    game.load("page=analysis&board=tictactoe&setup=x:b2;o:b1")
    game.press("Set up")
    game.press("O moves", "radio")
    game.page.wait_for_url("**turn=o")
    game.page.reload()
    game.page.get_by_role("radio", name="O moves", checked=True).wait_for()
    assert set(game.marks) == {"b2", "b1"}
    game.page.go_back()
    game.wait_status(r"X to move, and wins")
