"""The engine's worker: stopping it, losing it, and leaving it in a hidden tab."""

import pytest

from qubic.tools.browser import frames

HIDE = """() => {
  const [now, frame] = [performance.now.bind(performance), requestAnimationFrame];
  const report = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    window.requestAnimationFrame = hidden ? () => 1 : frame;
    document.dispatchEvent(new Event("visibilitychange"));
  };
  report(true);
  performance.now = () => now() + 60_000;
  window.show = () => report(false);
}"""


def start_searching(game):
    game.load("board=qubic&x=human&o=easy")
    game.think_endlessly()
    game.page.evaluate("engine.notes.length = 0")
    game.click_cell("1a1")
    game.wait_engine("message")
    game.think_endlessly(False)


def test_an_abandoned_search_stops_and_its_worker_is_kept(game):
    """The worker holds the engine's tables, so replacing it would lose them."""
    start_searching(game)
    workers = game.workers
    game.press("Undo")
    game.wait_engine("finished")
    game.click_cell("2b2")
    assert game.wait_moves(2)[0] == "2b2"
    assert game.workers == workers


def test_the_board_turns_while_the_engine_thinks(game):
    start_searching(game)
    before = game.centre("1a1")
    game.press("Camera")
    game.press("Turn left")
    assert game.centre("1a1") != before
    assert game.state == "thinking"


@pytest.mark.parametrize("death", ["setTimeout(() => { throw Error('planted'); })", "close()"])
def test_a_dead_worker_is_restarted(game, death):
    game.load("board=tictactoe&x=easy&o=human").wait_moves(1)
    workers = game.workers
    game.page.workers[-1].evaluate(f"() => {{ {death}; }}")
    game.click_cell(next(cell for cell in game.cells if cell not in game.marks))
    game.wait_moves(3)
    assert game.workers == workers + 1


def test_a_worker_that_cannot_start_is_reported_and_tried_again(open_game):
    def block(page):
        page.context.route("**/worker.js", lambda route: route.abort())

    game = open_game("board=tictactoe&x=easy&o=human", prepare=block)
    game.wait_status("could not move")
    assert game.state == "playing"
    game.page.context.unroute("**/worker.js")
    game.press("Try again")
    game.wait_moves(1)


def test_play_goes_on_in_a_hidden_tab(game):
    """A headless tab can't be hidden, so its frames are withheld and its clock jumps a minute."""
    game.load("board=qubic&x=human&o=master")
    game.page.evaluate("engine.notes.length = 0")
    game.click_cell("1a1")
    game.wait_engine("message")
    workers = game.workers
    game.page.evaluate(HIDE)
    try:
        game.wait_moves(2)
    finally:
        game.page.evaluate("show()")
    drawn = game.draws
    game.press("Undo")
    game.page.wait_for_function("drawn => draws.count > drawn", arg=drawn)
    assert (game.state, game.moves, game.workers) == ("playing", [], workers)


@pytest.mark.slow
def test_the_benchmark_measures_frames_and_stops(browser, address):
    page = frames.open_page(browser, address)
    try:
        _, *rows = frames.report(page, frames=10, stops=2)
    finally:
        page.close()
    assert len(rows) == 3
    for row in rows:
        count, median, high, worst = map(float, row[24:].split()[:4])
        assert count >= 2
        assert 0 < median <= high <= worst
