"""The snippet that Share offers, in a page on another port, with a deployed site's headers."""

from contextlib import closing

from qubic.tools.browser.drive import served
from tests.browser.driver import Tab
from tests.deploy.edge import template_headers

KEPT = """async () => [
  localStorage.length, sessionStorage.length, document.cookie,
  await caches.keys(), await navigator.serviceWorker.getRegistrations(),
]"""


def test_a_game_is_played_in_the_frame_of_a_site_that_is_allowed(
    game, browser, address, site, tmp_path
):
    game.load("board=qubic&x=human&o=human&moves=1a1,2b2")
    game.press_under_more("Share")
    game.press("Copy embed code")
    snippet = game.control("Embed code", "textbox").input_value()
    with (
        served(tmp_path) as course,
        served(tmp_path) as stranger,
        served(site, headers=template_headers(course.rstrip("/"))) as framed,
    ):
        html = f'<body style="height: 4000px"><input><br>{snippet.replace(address, framed)}'
        (tmp_path / "index.html").write_text(html)
        options = {"visit": False, "reduced_motion": "reduce", "service_workers": "allow"}
        with closing(Tab.open(browser, course, **options)) as outer:
            page, inner = outer.page, outer.page.frame_locator("iframe")
            with page.expect_console_message(lambda said: "frame-ancestors" in said.text):
                page.goto(stranger)
            page.goto(course)
            inner.locator("[data-state=playing]").wait_for()
            frame, entries = page.frames[1], page.evaluate("history.length")

            def point_at(name):
                box = inner.locator(f'[data-cell="{name}"]').bounding_box()
                return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

            # Until it is clicked, the wheel is the page's.
            page.mouse.move(*point_at("3c3"))
            page.mouse.wheel(0, 20)
            page.wait_for_function("scrollY === 20")

            page.mouse.click(*point_at("3c3"))
            page.locator("input").click()
            outer.keys("u")
            assert page.locator("input").input_value() == "u"
            page.mouse.click(*point_at("4a4"))
            scrolled = page.evaluate("scrollY")
            outer.keys("ArrowDown", "ArrowDown", "Space", "PageDown", "End", "Escape", "l")
            page.mouse.wheel(0, 300)
            page.wait_for_timeout(400)
            link = frame.evaluate("location.hash")
            assert link.startswith("#embed=1&board=qubic&")
            assert link.endswith("2b2,3c3,4a4,4a3")
            assert page.evaluate("[scrollY, history.length]") == [scrolled, entries]
            assert inner.get_by_role("button", name="Back").count() == 0
            assert frame.evaluate(KEPT) == [0, 0, "", [], []]
