"""Two profiles play by link, and two tabs of one profile stay in step."""

from tests.browser.axe import violations
from tests.browser.driver import Tab

SHARE_SHEET = "() => { navigator.share = async (data) => { window.shared = data; }; }"


def by_share_sheet(phone):
    phone.page.evaluate(SHARE_SHEET)
    phone.tap(phone.page.locator("[data-send]").text_content())
    phone.wait_status("Link shared")
    return phone.page.evaluate("shared.url")


def by_clipboard(desktop):
    desktop.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.page.locator("[data-send]").click()
    desktop.wait_status("Link copied")
    sentence, _, link = desktop.page.evaluate("navigator.clipboard.readText()").rpartition(" ")
    assert "Tic-tac-toe" in sentence
    return link


def follow(tab, link):
    """As a chat app leaves it."""
    tab.page.goto(link.replace("&", "&amp;") + ").")
    tab.wait_link(link.partition("#")[2])


def listed(tab):
    tab.load("page=games")
    return tab.page.locator("[data-game]").evaluate_all("all => all.map(e => e.dataset.game)")


def test_a_phone_and_a_desktop_finish_a_game_and_a_rematch(phone, game):
    phone.load("page=friend").tap("Next board")
    phone.control("Your name", "textbox").fill("<Zoë> & co.")
    phone.tap("By link")
    for cells in ("a1 b1 a2 b2 a3", "c1 a1 c2 a2 c3"):
        mover, waiter = (phone, game) if cells.startswith("a1") else (game, phone)
        for cell in cells.split():
            mover.wait_still()
            (mover.tap_cell if mover is phone else mover.click_cell)(cell)
            follow(waiter, by_share_sheet(phone) if mover is phone else by_clipboard(game))
            assert waiter.marks == mover.marks and cell in waiter.marks
            mover, waiter = waiter, mover
        assert (phone.state, game.state, phone.winner) == ("over", "over", game.winner)
        if mover is game:
            game.wait_status("<Zoë> & co. wins")
            game.press("Rematch")
    for tab in (phone, game):
        assert tab.page.get_by_text("Games won: 1").count() == 2
        assert sum("seat=" in link and "xname=%3CZo" in link for link in listed(tab)) == 2
    assert violations(phone.page) == []


def test_a_second_tab_follows_the_game_and_a_move_in_it_comes_back(game):
    game.load("board=qubic&o=human&moves=1a1")
    other = Tab(game.page.context.new_page(), game.address)
    other.page.goto(game.page.url)
    other.wait_started()
    other.click_cell("2b2")
    assert game.wait_moves(2) == ["1a1", "2b2"]
    game.click_cell("3c3")
    assert other.wait_moves(3) == game.moves
    other.page.close()
