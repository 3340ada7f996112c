def test_the_worker_values_a_setup_and_its_variations_survive_a_reload(game):
    game.load("page=analysis&board=tictactoe&setup=x:b2;o:b1")
    game.wait_status(r"X to move, and wins\. Best for X: \w+, win in 3")
    game.press("Try a1: win in 3")
    game.wait_status(r"O to move, and loses")
    assert "try=a1" in game.page.url
    game.page.keyboard.press(",")
    game.press("Try c1: win in 3")
    game.page.wait_for_url("**variations=(a1)(c1)&try=c1")
    game.page.reload()
    game.press("Promote")
    game.page.wait_for_url("**variations=(c1)(a1)&try=c1")
    game.page.get_by_role("radio", checked=True).focus()
    game.page.keyboard.press("ArrowRight")
    game.page.wait_for_url("**try=a1")
    game.page.keyboard.down("Delete")
    game.page.wait_for_url("**variations=(c1)")
    game.page.keyboard.press(".")
    game.page.keyboard.down("Delete")  # still held
    game.page.keyboard.press("u")
    game.page.wait_for_url("**variations=(c1)(a1)&try=a1")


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
