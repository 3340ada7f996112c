"""Measure a first and a second visit in headless Chromium: python -m qubic.tools.browser.visit"""

import argparse
import gzip
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath

from playwright.sync_api import Browser, BrowserContext, Page

from qubic.deploy.files import SiteFile, as_served
from qubic.support.archives import read_folder
from qubic.tools.browser.drive import CHROMIUM_FLAGS, built_site, chromium, chromium_program
from qubic.web.runtime.pyodide import pyodide_folder

BOARD = "#board=qubic&x=human&o=hard"
REPLY = f"{BOARD}&moves=1a1"
SLOW_BYTES_PER_SECOND = 10e6 / 8
SLOW_LATENCY_SECONDS = 0.04
SLOWDOWN = 4

_PIECE_BYTES = 16_384
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}
_STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./stock/pyodide.mjs";
await loadPyodide();
reached.stock = performance.now();
</script>"""
_WATCH_STATES = """
window.reached = {};
new MutationObserver(() => {
  reached[document.documentElement.dataset.state] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
_SPIN = """() => {
  const start = performance.now();
  let sum = 0;
  for (let step = 0; step < 2e7; step++) sum ^= step;
  return performance.now() - start + 0 * sum;
}"""


class Host(ThreadingHTTPServer):
    """Sends `files` with a CDN's cache headers, and counts the bytes of their bodies.

    They are gzipped, or with `stack` they are as `deploy --stack` stores them.
    """

    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], stack: bool) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.bodies: dict[str, tuple[bytes, str | None]] = {}
        """Each with its Content-Encoding."""
        for file in as_served([SiteFile(*file) for file in files.items()], "", by_brotli=True):
            if stack:
                self.bodies[file.name] = file.body, file.content_encoding
            else:
                self.bodies[file.name] = gzip.compress(file.content, 6), "gzip"
        self.sent = 0
        self.slow = False
        """Whether all connections, the workers' too, share one slow line."""
        self._line = threading.Lock()
        self._free_at = 0.0

    def carry(self, size: int) -> None:
        """Count `size` bytes, and wait for as long as the line takes over them."""
        with self._line:
            self.sent += size
            if not self.slow:
                return
            self._free_at = max(self._free_at, time.monotonic()) + size / SLOW_BYTES_PER_SECOND
            # Waking a piece early keeps the line full although sleeps overrun.
            due = self._free_at - _PIECE_BYTES / SLOW_BYTES_PER_SECOND
        time.sleep(max(0.0, due - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name not in self.server.bodies:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body, encoding = self.server.bodies[name]
        time.sleep(SLOW_LATENCY_SECONDS if self.server.slow else 0)
        self.send_response(HTTPStatus.OK)
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        if encoding:
            self.send_header("Content-Encoding", encoding)
        self.send_header("Content-Length", str(len(body)))
        lasting = "max-age=31536000, immutable"
        self.send_header("Cache-Control", lasting if "/" in name else "no-cache")
        with suppress(ConnectionError):  # a page that is closed drops its downloads
            self.end_headers()
            for start in range(0, len(body), _PIECE_BYTES):
                piece = body[start : start + _PIECE_BYTES]
                self.server.carry(len(piece))
                self.wfile.write(piece)

    def log_message(self, format: str, *arguments: object) -> None:
        pass


@contextmanager
def hosted(files: Mapping[str, bytes], *, stack: bool = False) -> Iterator[Host]:
    """Serve `files` on a free loopback port."""
    with Host(files, stack) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def _new_profile(browser: Browser) -> Iterator[BrowserContext]:
    """A browser with an empty disk cache. A private window's cache is too small for Pyodide."""
    with tempfile.TemporaryDirectory() as folder:
        profile = browser.browser_type.launch_persistent_context(
            folder,
            executable_path=chromium_program(),
            args=CHROMIUM_FLAGS,
        )
        try:
            profile.set_default_timeout(120_000)
            profile.add_init_script(_WATCH_STATES)
            time.sleep(0.5)  # for the browser's own start to end
            yield profile
        finally:
            profile.close()


def _seconds_to(page: Page, state: str) -> float:
    """From the start of the navigation until the page first had `state`."""
    page.wait_for_function("state => reached[state] || reached.error", arg=state, polling=100)
    reached = page.evaluate("reached")
    if "error" in reached:
        raise SystemExit(f"The game failed: {page.locator('#cause').text_content()}")
    return float(reached[state]) / 1000


def _open(profile: BrowserContext, address: str) -> Page:
    page = profile.pages[0]
    page.goto("about:blank")
    page.goto(address, wait_until="commit")
    return page


def _wait_until_kept(page: Page, host: Host) -> None:
    """Wait for the offline cache, if the site has one."""
    if "sw.js" in host.bodies:
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")


def _loop_times(page: Page) -> list[float]:
    """Milliseconds for one loop in the page and in the engine's worker: the best of four."""
    return [min(place.evaluate(_SPIN) for _ in range(4)) for place in (page, page.workers[0])]


def _start(browser: Browser, address: str, state: str) -> tuple[float, float]:
    """Seconds to `state` on a first visit: by the clock, and of the page's own thread."""
    with _new_profile(browser) as profile:
        tools = profile.new_cdp_session(profile.pages[0])
        tools.send("Performance.enable")
        seconds = _seconds_to(_open(profile, address), state)
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return seconds, next(item["value"] for item in metrics if item["name"] == "ThreadTime")


def compare_starts(browser: Browser, host: Host, other: Host | None, rounds: int) -> None:
    """Print our time to a playable board beside stock Pyodide's and `other`'s, taking turns."""
    starts = {
        "A playable board": (host.address + BOARD, "playing", 0.0),
        "Stock Pyodide starts": (f"{host.address}stock.html", "stock", 1.0),
    }
    if other:
        starts["The other site's board"] = (other.address + BOARD, "playing", 0.85)
    runs: dict[str, list[tuple[float, float]]] = {label: [] for label in starts}
    for _ in range(rounds):
        for label, (address, state, _target) in starts.items():
            runs[label].append(_start(browser, address, state))
    ours = statistics.median(seconds for seconds, _ in runs["A playable board"])
    for label, (_, _, target) in starts.items():
        times, working = zip(*runs[label], strict=True)
        median = statistics.median(times)
        print(
            f"{label}: {median:.2f} s ({min(times):.2f} to {max(times):.2f}); "
            f"the page's thread worked for {statistics.median(working):.2f} s"
        )
        if target:
            print(f"  Ours takes {ours / median:.2f} of that (target: at most {target})")


def first_visit_bytes(browser: Browser, host: Host) -> int:
    """What `host` sends until the computer has replied and the offline cache is whole."""
    with _new_profile(browser) as profile:
        host.sent = 0
        page = _open(profile, host.address + REPLY)
        _seconds_to(page, "playing")
        _wait_until_kept(page, host)
        return host.sent


def slow_visits(browser: Browser, host: Host) -> None:
    """Print the bytes and times of two visits in one profile, on a slow line and a slow CPU."""
    print(f"At 10 Mbit/s with the CPU slowed {SLOWDOWN} times (aim: a first reply in 15 s)")
    host.slow = True
    with _new_profile(browser) as profile:
        tools = profile.new_cdp_session(profile.pages[0])
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for visit in ("First", "Second"):
            host.sent = 0
            page = _open(profile, host.address + REPLY)
            board, reply = _seconds_to(page, "thinking"), _seconds_to(page, "playing")
            _wait_until_kept(page, host)
            print(
                f"  {visit} visit: board {board:.1f} s, reply {reply:.1f} s, "
                f"{host.sent / 1e6:.2f} MB sent, the offline cache included"
            )
        slowed = _loop_times(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        usual = _loop_times(page)
        in_page, in_worker = slowed[0] / usual[0], slowed[1] / usual[1]
        print(
            f"  A fixed loop took {in_page:.1f} times as long as usual in the page, "
            f"and {in_worker:.1f} times in the engine's worker"
        )
    host.slow = False


def _site_folder(text: str) -> Path:
    if not Path(text, "index.html").is_file():
        raise argparse.ArgumentTypeError(f"{text} has no index.html, so it is not a built site")
    return Path(text)


def main() -> None:
    """Build the site, or take a built one, and print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=_site_folder, help="a built site, in place of a new build")
    parser.add_argument("--against", type=_site_folder, help="another built site, to time in turn")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 21), metavar="1-20")
    parser.add_argument("--only", choices=("size", "start", "slow"), help="one of the three parts")
    arguments = parser.parse_args()
    with built_site(arguments.site) as folder:
        site = read_folder(folder)
    stock = {f"stock/{name}": content for name, content in read_folder(pyodide_folder()).items()}
    with ExitStack() as held:
        host = held.enter_context(hosted({**site, **stock, "stock.html": _STOCK_PAGE}))
        browser = held.enter_context(chromium())
        if arguments.only in (None, "size"):
            with hosted(site, stack=True) as stack:
                gzipped, stored = (first_visit_bytes(browser, one) / 1e6 for one in (host, stack))
            print(f"A first visit, gzipped: {gzipped:.2f} MB (target: under 6)")
            print(f"A first visit through deploy --stack: {stored:.2f} MB (target: at most 4.5)")
        if arguments.only in (None, "start"):
            other = arguments.against and held.enter_context(hosted(read_folder(arguments.against)))
            compare_starts(browser, host, other, arguments.rounds)
        if arguments.only in (None, "slow"):
            slow_visits(browser, host)


if __name__ == "__main__":
    main()
