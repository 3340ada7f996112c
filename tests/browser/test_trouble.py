"""Missing files, exceptions, and a browser that withholds storage or sound.

Every tab is served under /a/b/ with other hosts blocked, and fails its test on an outside request
or a 404: see conftest.py.
"""

import pytest

GAME = "board=tictactoe&x=human&o=human&moves=b2,a1"

NO_STORAGE_OR_SOUND = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied"); } });
window.AudioContext = function () { window.soundTried = true; throw new DOMException("none"); };
"""

NO_STATIC_BLOCKS = """
window.Function = new Proxy(Function, {
  construct: (real, parts) => new real(...parts.map((part) => part.replace("static {", "? {"))),
});
"""

FILL_STORAGE = """() => {
  localStorage.clear();
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(count++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def assert_retry_resumes(game, moves):
    with game.page.expect_navigation():
        game.press("Retry")
    assert game.wait_started() == "playing"
    assert sorted(game.marks) == sorted(moves)


def test_each_missing_file_gives_a_message_and_retry(open_game):
    game = open_game(visit=False)
    for pattern in ("**/loop.js", "**/pyodide.asm.wasm", "**/*.apk.gz"):
        game.page.goto("about:blank")
        game.page.route(pattern, lambda route: route.fulfill(status=404))
        game.page.goto(f"{game.address}#{GAME}")
        game.wait_state("error")
        assert "could not be downloaded" in game.page.locator("#message").inner_text(), pattern
        game.page.unroute(pattern)
    assert_retry_resumes(game, ["b2", "a1"])
    game.problems[:] = [problem for problem in game.problems if not problem.startswith("404")]


def test_an_exception_at_the_start_or_in_a_frame_gives_a_message_and_retry(open_game):
    def fail_once(page):
        page.add_init_script(
            """if (!sessionStorage.failed) Object.defineProperty(window, "qubicPython", {
              set(python) {
                sessionStorage.failed = true;
                python.runPython("import sys; sys.modules['qubic.game.app'] = None");
              },
            });"""
        )

    game = open_game(GAME, prepare=fail_once, wait=False)
    game.wait_state("error")
    assert "could not start" in game.page.locator("#message").inner_text()
    assert_retry_resumes(game, ["b2", "a1"])

    game.click_cell("c3")
    game.python("import qubic.game.app; qubic.game.app.App.frame = lambda *_: 1 / 0")
    game.page.mouse.move(5, 5)
    game.wait_state("error")
    assert "Something went wrong" in game.page.locator("#message").inner_text()
    assert "ZeroDivisionError" in game.page.locator("#cause").text_content()
    assert_retry_resumes(game, ["b2", "a1", "c3"])


@pytest.mark.parametrize("age", ["delete WebAssembly.Tag", NO_STATIC_BLOCKS], ids=["15.1", "16.3"])
def test_an_old_safari_is_told_so(open_game, age):
    game = open_game(prepare=lambda page: page.add_init_script(age), wait=False)
    game.wait_state("error")
    assert "can’t run Qubic" in game.page.locator("#message").inner_text()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("Promise.reject(new RangeError('no memory'))", "RangeError: no memory"),
        ("Promise.reject({ name: 'ExitStatus', message: 'exit(1)' })", "exit(1)"),
        ("Promise.reject({ errno: 44 })", '{"errno":44}'),
    ],
)
def test_an_interpreter_that_fails_has_its_cause_shown(open_game, fault, cause):
    script = f"""{{
      const {{ instantiate }} = WebAssembly;
      WebAssembly.instantiate = (code, imports) => (imports ? {fault} : instantiate(code));
    }}"""
    game = open_game(prepare=lambda page: page.add_init_script(script), wait=False)
    game.wait_state("error")
    assert "could not start" in game.page.locator("#message").inner_text()
    assert game.page.locator("#cause").text_content() == cause


def test_the_game_plays_without_storage_or_sound(open_game):
    game = open_game(GAME, prepare=lambda page: page.add_init_script(NO_STORAGE_OR_SOUND))
    assert game.state == "playing"
    assert "Can’t save" in game.status
    game.click_cell("c3")
    assert game.moves == ["b2", "a1", "c3"]
    assert game.page.evaluate("window.soundTried")


def test_full_storage_is_reported_and_the_game_plays(game):
    game.load("board=tictactoe&x=human&o=human")
    game.page.evaluate(FILL_STORAGE)
    try:
        game.click_cell("b2")
        assert "Can’t save" in game.status
        game.click_cell("a1")
        assert game.moves == ["b2", "a1"]
    finally:
        game.page.evaluate("localStorage.clear()")


@pytest.mark.parametrize("rubbish", ["{{{", "null", '{"version": 1, "link": "board=1x1"}'])
def test_rubbish_in_storage_is_set_aside(game, rubbish):
    game.load("")
    game.page.evaluate("text => localStorage.setItem('qubic.game', text)", rubbish)
    game.page.evaluate("dispatchEvent(new StorageEvent('storage', { key: 'qubic.game' }))")
    game.wait_status("could not be read")
    game.load(GAME)
    stored = game.page.evaluate("({ ...localStorage })")
    assert rubbish in [stored[key] for key in stored if key.startswith("qubic.game.unreadable")]
    game.click_cell("c3")
    assert game.moves == ["b2", "a1", "c3"]
