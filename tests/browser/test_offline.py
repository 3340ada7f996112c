import re
import shutil
from contextlib import closing

import pytest

from qubic.engine.rules.board import NAMED_BOARDS
from qubic.tools.browser.drive import served
from qubic.web.build.offline import make_live, with_offline
from qubic.web.build.output import built_files, write_site
from qubic.web.build.sources import read_sources
from tests.browser.coach_pages import COACH_PAGES
from tests.browser.conftest import POLICY
from tests.browser.driver import Tab

GAME = "board=qubic&x=human&o=human&moves=1a1,2b2"


@pytest.fixture
def copy(site, tmp_path):
    return shutil.copytree(site, tmp_path / "site")


def visit(browser, address, fragment):
    game = Tab.open(browser, address, fragment, service_workers="allow", reduced_motion="reduce")
    game.page.wait_for_function("() => navigator.serviceWorker.controller !== null", polling=50)
    return game


def release(folder):
    """Replace the site by one whose scripts are new, and delete the old ones."""
    files = {name: (folder / name).read_bytes() for name in built_files(folder)}
    [old] = set(re.findall(r"static/app-\w+", files["index.html"].decode()))
    files = {name.replace(old, "static/app-new"): content for name, content in files.items()}
    page = files["index.html"].replace(old.encode(), b"static/app-new")
    files["index.html"] = re.sub(rb'(name="release" content=")\w+', rb"\1", page)
    icon = next(name for name in files if name.endswith("icon.png"))
    write_site(folder, with_offline(files, read_sources()["web/service_worker/sw.js"], icon))


def script_folders(game):
    urls = game.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    return set(re.findall(r"static/app-\w+", " ".join(urls)))


def test_after_one_visit_everything_works_with_the_server_gone(browser, site):
    with served(site, "/a/b/", {"Content-Security-Policy": POLICY}) as address:
        game = visit(browser, address, "")
        devtools = game.page.context.new_cdp_session(game.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        devtools.send("Network.clearBrowserCache")
    with closing(game):
        game.page.goto(f"{address}index.html?from=mail#{GAME}")
        game.wait_state("playing")
        for board in NAMED_BOARDS:
            game.load(f"board={board}&x=hard&o=human").wait_moves(1)
        game.load("lab=compare&board=3x3&moves=b2,a1").wait_status("The values agree")
        for name, link in COACH_PAGES.items():
            game.load(link).wait_still()
            assert (game.link["page"], game.control("Play a friend").count()) == (name, 0)
        game.page.goto(f"{address}?pos=4453")
        assert game.wait_moves(4) == list("4453")
        game.load("lab=tree")
        game.page.get_by_text("MAX chooses").first.wait_for()
        game.load("lab=practice").wait_status("at the start")
        game.load("lab=experiments&experiment=depth")
        game.page.get_by_text("branching factor").first.wait_for()
        game.load("lab=evaluation&board=3x3").press("Run")
        game.wait_status("Yours plays")
        game.load("board=3x3&x=hard&o=human").wait_moves(1)  # by a new worker
        assert game.problems == []


def test_a_new_release_is_offered_and_the_game_survives_it(browser, copy):
    with served(copy) as address, closing(visit(browser, address, GAME)) as game:
        old = script_folders(game)
        release(copy)
        game.reload()
        game.press("More")
        game.control("Update").wait_for()
        assert script_folders(game) == old
        game.click_cell("3c3")
        game.wait_moves(3)
        with game.page.expect_navigation():
            game.press("Update")
        game.wait_started()
        assert script_folders(game) == {"static/app-new"}
        assert game.moves == ["1a1", "2b2", "3c3"]
        game.press("More")
        assert game.control("Update").count() == 0
        assert game.problems == []


def test_a_preview_shows_new_code_at_the_next_reload(browser, copy):
    make_live(copy)
    with (
        served(copy, "/", {"Cache-Control": "no-cache"}) as address,
        closing(visit(browser, address, "")) as game,
    ):
        release(copy)
        make_live(copy)
        game.reload()
        assert script_folders(game) == {"static/app-new"}
