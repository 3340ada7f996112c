"""Plays the built site as a user does: by mouse, touch, keys and the address bar."""

import re
import time
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from qubic.tools.browser.drive import CHROMIUM_FLAGS, ENDLESS_SEARCH, WATCH_ENGINE

FLAGS = (*CHROMIUM_FLAGS, "--js-flags=--liftoff-only")
"""Optimising the interpreter's WebAssembly takes longer than a short test gains from it."""

PATIENCE = 60_000
"""Milliseconds to wait for anything; a start on a busy machine takes a good part of it."""

DOUBLE_TAP = 550

COUNT_DRAWS = """
window.draws = { count: 0, last: 0 };
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...parts) {
  draws.count += 1;
  draws.last = performance.now();
  return put.apply(this, parts);
};
"""

CHANGE_FRAGMENT = """fragment => new Promise(done => {
  history.replaceState(history.state, "", "#elsewhere");
  addEventListener("hashchange", () => done(), { once: true });
  location.hash = fragment;
})"""


class Tab:
    """One tab. `problems` gathers page errors, failed files and requests to other places."""

    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.problems = []
        self._tapped = 0.0
        page.on("pageerror", lambda error: self.problems.append(f"page error: {error}"))
        page.context.on("request", self._check_request)
        page.context.on("response", self._check_response)

    @classmethod
    def open(
        cls,
        browser,
        address,
        fragment="",
        *,
        viewport=(1280, 720),
        touch=False,
        ratio=1,
        scheme="dark",
        prepare=None,
        visit=True,
        wait=True,
        **options,
    ):
        """Visit the site with a new profile. `prepare(page)` runs first; `options` are
        those of Playwright's `new_context`, such as `reduced_motion="reduce"`."""
        context = browser.new_context(
            viewport=viewport and {"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            is_mobile=touch,
            device_scale_factor=ratio,
            color_scheme=scheme,
            # A service worker would answer before the routes that tests use to plant faults.
            **{"service_workers": "block", **options},
        )
        context.set_default_timeout(PATIENCE)
        context.add_init_script(COUNT_DRAWS)
        context.add_init_script(WATCH_ENGINE)
        game = cls(context.new_page(), address)
        if prepare:
            prepare(game.page)
        if visit:
            game.page.goto(f"{address}#{fragment}" if fragment else address)
        if visit and wait:
            game.wait_started()
        return game

    def _check_request(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.problems.append(f"outside request: {request.url}")

    def _check_response(self, response):
        if response.status >= 400:
            self.problems.append(f"{response.status}: {response.url}")

    def close(self):
        self.page.context.close()

    def load(self, fragment):
        """Change the address's fragment; the game has loaded it when this returns."""
        self.page.evaluate(CHANGE_FRAGMENT, fragment)
        return self

    def reload(self):
        self.page.reload()
        self.wait_started()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        expect(self.page.locator("canvas")).to_have_css("width", f"{width}px", timeout=PATIENCE)
        self.wait_still()

    def wait_started(self):
        return self.wait_state("menu", "playing", "thinking", "over")

    def wait_state(self, *states):
        """Wait for one of `states` and return it. An unexpected error fails at once."""
        self.page.wait_for_function(
            "states => states.includes(document.documentElement.dataset.state)",
            arg=[*states, "error"],
            polling=20,
        )
        state = self.state
        assert state != "error" or state in states, self.page.locator("#trouble").text_content()
        return state

    def wait_moves(self, count):
        """Wait until the address holds `count` moves, and return them."""
        self.page.wait_for_function(
            """count => (new URLSearchParams(location.hash.slice(1)).get("moves") ?? "")
                .split(",").filter(Boolean).length === count""",
            arg=count,
            polling=20,
        )
        return self.moves

    def wait_status(self, pattern):
        """Wait until the status region matches the regular expression, in any case."""
        status = self.page.get_by_role("status")
        expect(status).to_have_text(re.compile(pattern, re.IGNORECASE), timeout=PATIENCE)

    def wait_still(self):
        """Wait until animations end, and with them the cells' boxes stop moving."""
        since = self.page.evaluate("performance.now()")
        self.page.wait_for_function(
            "since => performance.now() - Math.max(since, draws.last) > 300", arg=since
        )

    def think_endlessly(self, endless=True):
        """From the next request on, the engine thinks until it is stopped."""
        self.page.evaluate("fields => engine.overrides = fields", ENDLESS_SEARCH if endless else {})

    def wait_engine(self, kind):
        """Wait for the worker's note of this kind: "message" in mid-search, "finished" after."""
        self.page.wait_for_function("kind => engine.heard(kind)", arg=kind, polling=20)

    def wait_reply(self, count):
        """Wait until there are `count` moves or the game is over, and return the moves."""
        self.wait_moves(count - 1)
        if self.state != "over":
            self.wait_moves(count)
        return self.moves

    @property
    def workers(self):
        """How many engine workers the page has started."""
        return self.page.evaluate("engine.workers")

    @property
    def marks(self):
        """What the grid says of each taken cell, such as {"b2": "X, last move"}."""
        labels = self.page.locator("[data-cell]").evaluate_all("all => all.map(c => c.ariaLabel)")
        pairs = (label.split(", ", 1) for label in labels)
        return {name: mark for name, mark in pairs if mark != "empty"}

    @property
    def listed_moves(self):
        return re.findall(r"\w*\d\w*", self.page.locator("[data-id=moves]").text_content())

    @property
    def state(self):
        return self.page.evaluate("document.documentElement.dataset.state")

    @property
    def winner(self):
        return self.page.evaluate("document.documentElement.dataset.winner")

    @property
    def link(self):
        """The keys and values in the address's fragment."""
        fragment = urlsplit(self.page.evaluate("location.href")).fragment
        return {key: values[-1] for key, values in parse_qs(fragment).items()}

    @property
    def moves(self):
        return [move for move in self.link.get("moves", "").split(",") if move]

    @property
    def status(self):
        return self.page.get_by_role("status").text_content().strip()

    @property
    def draws(self):
        """How many times pygame has put pixels on the canvas."""
        return self.page.evaluate("draws.count")

    @property
    def cells(self):
        """Every cell's name, in the grid's order."""
        return self.page.locator("[data-cell]").evaluate_all("all => all.map(c => c.dataset.cell)")

    @property
    def focused_cell(self):
        return self.page.evaluate("document.activeElement.dataset.cell")

    def cell(self, name):
        return self.page.locator(f'[role=gridcell][data-cell="{name}"]')

    def centre(self, name):
        box = self.cell(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click_cell(self, name):
        self.page.mouse.click(*self.centre(name))

    def tap_cell(self, name):
        self.page.touchscreen.tap(*self.centre(name))

    def drag(self, start, end, steps=8):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=steps)
        self.page.mouse.up()

    def control(self, name, role="button"):
        return self.page.get_by_role(role, name=name, exact=True)

    def press(self, name, role="button"):
        """Click the control called `name`."""
        self.control(name, role).click()

    def press_under_more(self, name):
        self.press("More")
        self.press(name)

    def wait_link(self, fragment):
        """The browser goes Back in its own time."""
        self.page.wait_for_function("wanted => location.hash.slice(1) === wanted", arg=fragment)

    def tap(self, name, role="button"):
        control = self.control(name, role)
        # Two quick taps are a double tap, whose second half can't press a control that is new.
        self.page.wait_for_timeout(max(0, DOUBLE_TAP - 1000 * (time.monotonic() - self._tapped)))
        control.tap()
        self._tapped = time.monotonic()

    def keys(self, *names):
        for name in names:
            self.page.keyboard.press(name)

    def type_move(self, text):
        field = self.control("Type a move", "textbox")
        field.fill(text)
        field.press("Enter")

    def python(self, source):
        """Run Python in the page's interpreter, to plant a fault."""
        self.page.evaluate("source => { qubicPython.runPython(source); }", source)
