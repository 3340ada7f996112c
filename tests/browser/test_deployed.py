"""The built site, deployed to an S3 server and played with the template's headers."""

from pathlib import PurePosixPath

import pytest

from qubic.cli.main import main
from qubic.deploy import live, publish
from qubic.deploy.files import CONTENT_TYPES, read_site
from qubic.tools.browser.drive import chromium_program
from tests.browser.driver import FLAGS, PATIENCE, Tab
from tests.deploy.aws import aws  # noqa: F401
from tests.deploy.edge import edge
from tests.deploy.fixtures import command, endpoint, no_aws, s3, store  # noqa: F401

pytestmark = pytest.mark.slow

WATCH_POLICY = """
window.violations = [];
addEventListener("securitypolicyviolation", event =>
  violations.push(`${event.violatedDirective} ${event.blockedURI}`));
"""


def test_every_built_file_has_a_listed_type(site):
    names = [file.name.removesuffix(".gz") for file in read_site(site)]
    assert {PurePosixPath(name).suffix for name in names} <= set(CONTENT_TYPES)


def test_the_deployed_site_plays_a_game(site, browser, store):  # noqa: F811
    with edge(store) as url:
        assert store.deploy(site, "--url", url)[:2] == (0, f"{url}\n")
        assert f'"og:image" content="{url}card.png"'.encode() in store.read("index.html")
        game = Tab.open(
            browser,
            url,
            "board=tictactoe&x=human&o=easy",
            prepare=lambda page: page.add_init_script(WATCH_POLICY),
            reduced_motion="reduce",
        )
        try:
            cells = [column + row for column in "abc" for row in "123"]
            while game.wait_state("playing", "over") == "playing":
                before = game.moves
                game.click_cell(next(cell for cell in cells if cell not in before))
                game.wait_reply(len(before) + 2)
            assert len(game.moves) >= 5
            assert game.winner in ("x", "o", "draw")
            assert game.page.evaluate("violations") == game.problems == []
        finally:
            game.close()


@pytest.fixture
def stack(site, aws, store, monkeypatch, capsys):  # noqa: F811
    """The address of the site after `deploy --stack`, and a list of what it has sent since."""
    aws.clients["s3"] = store.client
    aws.absent()
    aws.expects("create_stack", {})
    aws.shows("CREATE_COMPLETE", store.name)
    aws.stubs["cloudfront"].add_response("create_invalidation", {})
    sent = []
    with edge(store, sent) as url:
        monkeypatch.setattr(publish, "check_live", lambda _, files: live.check_live(url, files))
        status, _, errors = command(capsys, "--stack", "games", "--site", site)
        assert status == 0, errors
        sent.clear()
        yield url, sent


def test_a_first_visit_to_a_stack_is_small_and_a_second_fetches_no_file(stack, browser, tmp_path):
    """The compiled pygame takes 0.6 of the 4.5 MB; Pyodide's own is larger."""
    url, sent = stack
    # On disk, because a private window's cache is too small for the interpreter.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=chromium_program(), args=FLAGS
    ) as profile:
        profile.set_default_timeout(PATIENCE)
        game = Tab(profile.new_page(), url)
        game.page.goto(f"{url}#board=tictactoe&x=easy&o=human")
        game.wait_moves(1)
        game.page.wait_for_function("() => navigator.serviceWorker.controller", polling=50)
        assert sum(size for path, size in sent if "/pygame-" not in path) < 3.9e6
        assert "/card.png" not in dict(sent)

        profile.new_cdp_session(game.page).send("Network.clearBrowserCache")
        sent.clear()
        game.reload()
        game.load("board=tictactoe&x=human&o=easy&moves=b2").wait_moves(2)
        assert [path for path, _ in sent if path.startswith("/static/")] == []
        assert game.problems == []


def test_a_build_takes_the_address_of_its_picture_from_url(site, tmp_path):
    with pytest.raises(SystemExit):
        main(["build", "--out", str(tmp_path), "--url", "https://example.org/play/index.html"])
    tag = '<meta property="og:image" content="{}card.png">'
    assert tag.format("https://example.org/play/") in (tmp_path / "index.html").read_text("utf-8")
    assert tag.format("") in (site / "index.html").read_text("utf-8")
