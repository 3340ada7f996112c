"""Run the engine's benchmarks in the site's own interpreter, in Chromium."""

import inspect
import json
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

from qubic.tools.bench import cases
from qubic.tools.browser.drive import built_site, chromium, served
from qubic.tools.rows import Row

_START_MILLISECONDS = 120_000
_LOAD_TABLE = """async () => {
  const { table } = JSON.parse(document.getElementById("config").textContent);
  const file = (await fetch(table)).body.pipeThrough(new DecompressionStream("gzip"));
  const buffer = await new Response(file).arrayBuffer();
  qubicPython.pyimport("qubic.web.browser.worker").take_table(buffer);
}"""


class BrowserEngine:
    """The page's interpreter, which also holds pygame, so its memory exceeds the worker's."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def run_case(self, name: str, nodes: int) -> Row:
        return self._call("run_case", name, nodes)

    def long_game(self, board: str, moves: int, seconds: float) -> Row:
        if board == "connect4":
            self._page.evaluate(_LOAD_TABLE)
        found = self._call("long_game", board, moves, seconds)
        return found | {"MB": round(self._page.evaluate("qubicPython._module.HEAP8.length") / 1e6)}

    def _call(self, function: str, *arguments: object) -> Row:
        call = f"import json; json.dumps({function}(*{arguments!r}))"
        source = f"{inspect.getsource(cases)}\n{call}"
        return dict(json.loads(self._page.evaluate("code => qubicPython.runPython(code)", source)))


@contextmanager
def browser_engine() -> Iterator[BrowserEngine]:
    with built_site() as site, served(site) as address, chromium() as browser:
        page = browser.new_page()
        page.goto(address)
        page.wait_for_selector("[data-state=menu]", timeout=_START_MILLISECONDS)
        yield BrowserEngine(page)
