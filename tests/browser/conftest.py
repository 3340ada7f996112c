"""The site is built once and served under a sub-path, with a strict content security policy.

Set QUBIC_SITE to a built site's folder to test that one instead.
"""

import os
from pathlib import Path

import pytest

from qubic.tools.browser.drive import chromium, served
from qubic.web.build.site import build_site
from tests.browser.driver import FLAGS, Tab

POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; connect-src 'self' blob:"
)
FORGET = """() => {
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage"));
  return new Promise((done) => setTimeout(done));
}"""
"""Kept games would be matched with the next test's links."""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if "QUBIC_SITE" in os.environ:
        return Path(os.environ["QUBIC_SITE"]).resolve()
    folder = tmp_path_factory.mktemp("browser") / "site"
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    with served(site, "/a/b/", {"Content-Security-Policy": POLICY}) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium(FLAGS) as browser:
        yield browser


@pytest.fixture
def open_game(browser, address):
    """`open_game(fragment, ...)` is `Tab.open`: a first visit, which costs some seconds."""
    games = []

    def open_game(fragment="", **options):
        games.append(Tab.open(browser, address, fragment, **options))
        return games[-1]

    yield open_game
    for game in games:
        game.close()
    assert [problem for game in games for problem in game.problems] == []


@pytest.fixture(scope="session")
def shared_games():
    return {}


def lend(name, shared_games, browser, address, **options):
    """Lend a test the tab called `name`, opening it if need be, and leave it quiet."""
    if name not in shared_games:
        shared_games[name] = Tab.open(browser, address, reduced_motion="reduce", **options)
    game = shared_games[name]
    size = game.page.viewport_size
    yield game
    if game.state == "error" or game.problems:
        shared_games.pop(name).close()
        pytest.fail(f"The page went wrong: {game.problems}")
    game.load("")
    game.page.evaluate(FORGET)
    game.think_endlessly(False)
    game.page.emulate_media(reduced_motion="reduce")
    game.page.set_viewport_size(size)


@pytest.fixture
def game(shared_games, browser, address):
    """A running 1280x720 tab with reduced motion, shared. Begin with `game.load(fragment)`."""
    yield from lend("desktop", shared_games, browser, address)


@pytest.fixture
def phone(shared_games, browser, address):
    """Like `game`, on a 390x844 touch screen."""
    options = {"viewport": (390, 844), "touch": True, "ratio": 2}
    yield from lend("phone", shared_games, browser, address, **options)
