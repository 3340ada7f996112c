"""Files that arrive damaged with status 200, or are damaged where they are kept.

The server plants the faults, since Playwright's routes turn the HTTP cache off. Each profile is on
disk, because a private window's cache is too small for the interpreter.
"""

import threading
from collections import Counter
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

import pytest

from qubic.deploy.files import IMMUTABLE, REVALIDATED, SiteFile
from qubic.support.archives import read_folder
from qubic.tools.browser.drive import chromium_program
from tests.browser.conftest import POLICY
from tests.browser.driver import FLAGS, PATIENCE, Tab

pytestmark = pytest.mark.slow

GAME = "board=tictactoe&x=easy&o=human"
PLAIN_HTTP = "Object.defineProperty(window, 'isSecureContext', { value: false })"
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"

WATCH_INSTALL = """{
  const register = ServiceWorkerContainer.prototype.register;
  ServiceWorkerContainer.prototype.register = async function (...parts) {
    const registration = await register.apply(this, parts);
    registration.installing.onstatechange = ({ target }) => (window.installed ??= target.state);
    return registration;
  };
}"""

KEPT = """async () => {
  const files = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const { size } = await (await cache.match(request)).blob();
      files[request.url.slice(location.origin.length + 1)] = size;
    }
  }
  return files;
}"""

DAMAGE_ALL_KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const request of await cache.keys()) {
    const file = await cache.match(request);
    const bytes = new Uint8Array(await file.arrayBuffer());
    bytes[bytes.length >> 1] ^= 1;
    const damaged = request.url.endsWith(".html") ? bytes.map((byte) => byte & 0x5f) : bytes;
    await cache.put(request, new Response(damaged, { headers: file.headers }));
  }
}"""


def half(content):
    return content[: len(content) // 2]


def emptied(content):
    """A script that is cut between two statements still parses."""
    return b""


def flipped(content):
    return (
        half(content) + bytes([content[len(content) // 2] ^ 1]) + content[len(content) // 2 + 1 :]
    )


class Host(ThreadingHTTPServer):
    """Serves `files` as a deploy does. `faults[name]` lists the damage to its next answers."""

    request_queue_size = 64

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.faults, self.whole = files, {}, Counter()
        self.address = f"http://127.0.0.1:{self.server_port}/"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path[1:] or "index.html"
        file, name = SiteFile(path, self.server.files[path]), PurePosixPath(path).name
        faults = self.server.faults.get(name)
        damage = faults.pop(0) if faults else None
        content = damage(file.content) if damage else file.content
        self.send_response(200)
        self.send_header("Content-Type", file.content_type)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", IMMUTABLE if file.immutable else REVALIDATED)
        self.send_header("Content-Security-Policy", POLICY)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(content)
            self.server.whole[name] += not damage

    def log_message(self, *parts):
        pass


@pytest.fixture
def host(site):
    with Host(read_folder(site)) as host:
        threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        yield host
        host.shutdown()


@pytest.fixture
def visit(browser, host, tmp_path):
    """`visit(*scripts)` opens a game in which the computer starts, after those init scripts."""
    profile = browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=chromium_program(), args=FLAGS, reduced_motion="reduce"
    )
    profile.set_default_timeout(PATIENCE)

    def visit(*scripts):
        for script in scripts:
            profile.add_init_script(script)
        game = Tab(profile.new_page(), host.address)
        game.page.goto(f"{host.address}#{GAME}")
        return game

    yield visit
    profile.close()


def wait_kept(game):
    game.page.wait_for_function("() => navigator.serviceWorker.controller !== null", polling=50)


def wait_mended(game, name, host):
    """Until the HTTP cache has the whole file, without fetching it."""
    [(path, content)] = [item for item in host.files.items() if item[0].endswith(f"/{name}")]
    cached = """async (path) => {
      const options = { cache: "only-if-cached", mode: "same-origin" };
      const file = await fetch(path, options).catch(() => null);
      return file && (await file.blob()).size;
    }"""
    for _ in range(PATIENCE // 50):
        if game.page.evaluate(cached, path) == len(content):
            return
        game.page.wait_for_timeout(50)
    pytest.fail(f"{name} was not fetched again")


def trouble(game):
    game.wait_state("error")
    return tuple(game.page.locator(part).text_content() for part in ("#message", "#cause"))


@pytest.mark.parametrize(
    ("damage", "scripts"), [(half, []), (emptied, [PLAIN_HTTP]), (flipped, [])]
)
def test_large_files_and_the_worker_are_mended_without_a_reload(host, visit, damage, scripts):
    names = (
        "qubic.apk.gz",
        "pygame.zip.gz",
        "python_stdlib.zip.gz",
        "pyodide.asm.wasm",
        "worker.js",
    )
    host.faults = {name: [damage] for name in names}
    game = visit(NO_SERVICE_WORKER, *scripts)
    game.wait_moves(1)
    assert [host.whole[name] for name in names] == [1] * len(names)


@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm", "python_stdlib.zip.gz", "pyodide.asm.js", "loop.js"]
)
def test_half_a_file_is_named_as_the_cause_and_retry_mends_it(host, visit, name):
    host.faults[name] = [half] * (1 if name.endswith(".js") else 2)
    game = visit()
    message, cause = trouble(game)
    assert "cut short" in message
    assert name in cause
    if name.endswith(".js"):
        wait_mended(game, name, host)
    with game.page.expect_navigation():
        game.press("Retry")
    game.wait_moves(1)


@pytest.mark.parametrize(("name", "damage"), [("splash.js", half), ("boot.js", emptied)])
def test_a_script_that_cannot_report_its_own_damage_is_mended_by_a_reload(
    host, visit, name, damage
):
    host.faults[name] = [damage]
    game = visit()
    wait_mended(game, name, host)
    game.reload()
    game.wait_moves(1)


def test_only_whole_files_are_kept(host, visit):
    host.faults = {name: [half] for name in ("regular.ttf", "icon.png", "mend.js")}
    host.faults["index.html"] = [None, half]
    game = visit()
    wait_kept(game)
    kept = game.page.evaluate(KEPT)
    assert kept == {path: len(host.files[path]) for path in kept}
    assert host.files.keys() - kept.keys() == {
        "sw.js",
        "card.png",
        "qubic-site.json",
        "THIRD-PARTY-NOTICES.txt",
        *(path for path in host.files if path.endswith("/connect4.table.gz")),
    }


def test_a_page_that_its_host_has_added_to_is_kept(host, visit):
    host.files["index.html"] = host.files["index.html"].replace(b"</body>", b"<!-- hi --></body>")
    game = visit()
    wait_kept(game)
    assert game.page.evaluate(KEPT)["index.html"] == len(host.files["index.html"])


def test_a_release_with_a_file_that_never_comes_whole_is_not_taken(host, visit):
    host.faults["regular.ttf"] = [half] * 100
    game = visit(WATCH_INSTALL)
    game.wait_moves(1)
    game.page.wait_for_function("() => window.installed", polling=50)
    assert game.page.evaluate("installed") == "redundant"
    assert not [path for path in game.page.evaluate(KEPT) if path.endswith((".ttf", ".html"))]


def test_kept_files_that_are_damaged_are_mended_and_then_work_offline(host, visit):
    game = visit()
    wait_kept(game)
    game.wait_moves(1)
    game.page.evaluate(DAMAGE_ALL_KEPT)
    devtools = game.page.context.new_cdp_session(game.page)
    for first in ("b2", "a1"):  # With the server, and then without it.
        devtools.send("Network.clearBrowserCache")
        game.reload()
        game.load(f"board=tictactoe&x=human&o=easy&moves={first}").wait_moves(2)
        host.shutdown()
        host.server_close()
    assert len(game.marks) == 2
