"""Connect Four's opening table, which the site fetches only for that game."""

import re
from contextlib import closing

import pytest

from qubic.tools.browser.drive import served
from tests.browser.conftest import POLICY
from tests.browser.driver import PATIENCE, Tab

TABLE = "connect4.table.gz"
ANALYSIS = "page=analysis&board=connect4&moves=1"
"""No book has this position, and no search settles it."""
PROVED = r"O to move, and wins\. Best for O: column \d, win in 20"
IS_KEPT = """async () => {
  const { table } = JSON.parse(document.getElementById("config").textContent);
  return Boolean(await caches.match(new URL(table, document.baseURI).href));
}"""


def test_it_comes_with_connect_four_and_is_kept_for_offline_use(browser, site):
    with served(site, "/a/b/", {"Content-Security-Policy": POLICY}) as address:
        game = Tab.open(browser, address, service_workers="allow", reduced_motion="reduce")
        game.page.wait_for_function("() => navigator.serviceWorker.controller !== null", polling=50)
        fetched = game.page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
        assert TABLE not in " ".join(fetched)
        assert not game.page.evaluate(IS_KEPT)
        game.load(ANALYSIS).wait_status(PROVED)
        assert game.page.evaluate(IS_KEPT)
        game.page.context.new_cdp_session(game.page).send("Network.clearBrowserCache")
    with closing(game):
        game.reload()
        game.wait_status(PROVED)
        assert game.problems == []


@pytest.mark.slow
def test_missing_or_damaged_it_claims_nothing_and_the_game_goes_on(browser, address, site):
    whole = next(site.glob(f"static/*/{TABLE}")).read_bytes()
    faults = [lambda route: route.abort()]
    faults += [lambda route: route.fulfill(body=whole[:-1] + bytes([whole[-1] ^ 1]))] * 2

    def answer(route):
        (faults.pop(0) if faults else lambda route: route.continue_())(route)

    def gives_up():
        return game.page.expect_console_message(
            lambda message: "without its opening table" in message.text, timeout=PATIENCE
        )

    def reconnect(moves):
        game.page.evaluate("dispatchEvent(new Event('online'))")
        game.load(f"{ANALYSIS}{moves}")

    game = Tab.open(browser, address, reduced_motion="reduce")
    with closing(game):
        game.page.route(f"**/{TABLE}", answer)
        with gives_up():
            game.load("board=connect4&x=human&o=master&moves=1")
        game.wait_moves(2)
        with gives_up():
            reconnect(",1")
        game.wait_status("X to move.*estimate")
        assert not re.search("wins|draws|loses", game.status)
        reconnect("")
        game.wait_status(PROVED)
        assert (faults, game.problems) == ([], [])
