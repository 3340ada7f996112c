"""Open a built site in headless Chromium, for tests, benchmarks and screenshots.

Needs Playwright, which comes with the `test` extra.
"""

import shutil
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from qubic.engine.budget import Limits
from qubic.engine.notation.moves import parse_position
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.service.jobs.move import ChooseMove
from qubic.engine.service.wire import pack
from qubic.web.build.site import build_site

CHROMIUM_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)

WATCH_ENGINE = """
window.engine = { workers: 0, notes: [], overrides: {} };
window.Worker = class extends Worker {
  constructor(...parts) {
    super(...parts);
    engine.workers += 1;
    this.addEventListener("message", ({ data }) => {
      engine.notes.push(data);
    });
  }
  postMessage(order) {
    if (order.request) {
      engine.notes.length = 0;
      order.request = JSON.stringify({ ...JSON.parse(order.request), ...engine.overrides });
    }
    super.postMessage(order);
  }
};
engine.heard = (kind) => engine.notes.find((note) => note.kind === kind);
"""
"""An init script. `engine.workers` counts the workers started, `engine.heard(kind)` finds a note
from the latest request's worker, and `engine.overrides` replaces fields of every request."""

_OPENING = parse_position(NAMED_BOARDS["qubic"], "1a1")
ENDLESS_SEARCH = {"body": pack(ChooseMove(_OPENING, "master", Limits(seconds=600)))}
"""Overrides with which the engine thinks until it is stopped."""


@contextmanager
def built_site(folder: Path | None = None) -> Iterator[Path]:
    """The site in `folder`, or else a new build that lasts as long as the block."""
    if folder:
        yield folder
        return
    with tempfile.TemporaryDirectory() as scratch:
        build_site(Path(scratch))
        yield Path(scratch)


def chromium_program() -> str | None:
    """The Chromium on PATH, or None for Playwright's own. The shell opens a tab far sooner."""
    names = "chromium-headless-shell", "chromium", "chromium-browser"
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(flags: Sequence[str] = CHROMIUM_FLAGS) -> Iterator[Browser]:
    """With the usual flags, it can look up no host name."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_program(), args=flags)
        try:
            yield browser
        finally:
            browser.close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any, folder: Path, prefix: str, headers: dict[str, str]) -> None:
        self._prefix = prefix
        self._extra_headers = headers
        super().__init__(*arguments, directory=str(folder))

    def do_GET(self) -> None:
        if not self.path.startswith(self._prefix):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.path = "/" + self.path.removeprefix(self._prefix)
        with suppress(ConnectionError):  # a page that is closed drops its downloads
            super().do_GET()

    def guess_type(self, path: Any) -> str:
        # The system's table may lack these, and browsers insist on them.
        types = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
        return types.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self) -> None:
        for name, value in self._extra_headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for all its files at once


@contextmanager
def served(folder: Path, prefix: str = "/", headers: dict[str, str] | None = None) -> Iterator[str]:
    """Serve `folder` under `prefix` on a free loopback port, and give its address."""
    handler = partial(_Files, folder=folder, prefix=prefix, headers=headers or {})
    with _Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
