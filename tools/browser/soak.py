"""Use the built site at random in Chromium: `python -m qubic.tools.browser.soak`.

A run fails on an exception, a lost move, a computer that never answers, or memory that keeps
growing. The seed fixes the dice; the computer's moves and timing still vary from run to run.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page
from playwright.sync_api import Error as BrowserError

from qubic.game.model.game_link import read_link
from qubic.game.text.lab import VIEWS
from qubic.tools.browser.drive import built_site, chromium, served

BOARDS = ("qubic", "tictactoe", "connect4", "score4", "gomoku")
OPPONENTS = ("human", "easy", "medium", "random")
OTHER_SCREENS = (
    "",
    *(f"lab={view}" for view in VIEWS),
    *(f"page={page}" for page in ("options", "friend", "learn", "tutorial", "puzzles", "analysis")),
    *(f"page=games&tab={tab}" for tab in ("games", "record", "transfer")),
    "page=tutorial&drill=1",
    "page=tutorial&board=connect4&lesson=4",
    "page=puzzles&puzzle=daily",
    "page=mistakes",
    "page=paste",
    "page=export&board=gomoku&moves=h8,i9,h9",
    "pos=4453&spare=1",
    "page=analysis&board=connect4&moves=4,4,5",
    "page=analysis&edit=1&board=qubic&xs=1a1,2b2&os=3c3",
    "page=review&board=qubic&x=human&o=hard&moves=1d4,2c3,4a4,2c2,3b4,2c4,4d1,2c1",
)
PASTES = (
    "443",
    "4453362",
    "xo.x..o..",
    "no game at all",
    "[Board 3x3] a1 b1 a2 b2 a3",
    "[Board 3x3] a1 *\n[Board 3x3] a1 a1",
)
SIZES = ((1280, 720), (390, 844), (844, 390), (320, 568), (768, 1024), (1600, 900))
LOOKING_KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "End", "Tab", "+", "-")
OTHER_KEYS = ("u", "y", ",", ".", "t", "p", "l", "m", "?", "/", "Enter", "Space", "Escape")

RELOADING_SHARE = 0.3
"""A reload frees everything, so reloads end here, and memory is sampled over the rest."""
SAMPLES = 12
ALLOWANCE = 1.1
WARM_UP = 500
"""In a shorter run, first imports and filling caches can't be told from a leak."""

_STARTED = "document.documentElement.dataset.state !== 'loading'"
_LOOK = """() => ({
  state: document.documentElement.dataset.state,
  moves: (new URLSearchParams(location.hash.slice(1)).get("moves") ?? "")
    .split(",").filter(Boolean),
  inGame: "playing thinking over".includes(document.documentElement.dataset.state)
    && location.hash.includes("x=") && !!document.querySelector("[role=grid]"),
  cells: [...document.querySelectorAll("[data-cell]")].map((cell) => cell.ariaLabel),
})"""
_KEEPS = f"""([moves, least]) => {{
  const now = ({_LOOK})();
  return now.state === "error"
    || (now.moves.length >= least && moves.every((move, index) => move === now.moves[index]));
}}"""
_GO = """fragment => new Promise((done) => {
  addEventListener("hashchange", () => done(), { once: true });
  location.hash = `${fragment}&utm_visit=${performance.now()}`;
})"""
_WATCH_BACK = """
const back = history.back.bind(history);
history.back = () => {
  window.wentBack = new Promise((done) => {
    addEventListener("popstate", () => setTimeout(done), { once: true });
    setTimeout(done, 2000);
  });
  back();
};"""
"""Back takes effect later, and an action is not over until it has."""
_DELETE_GAMES = """() => Object.keys(localStorage)
    .filter((key) => key.startsWith("qubic.kept-"))
    .forEach((key) => localStorage.removeItem(key))"""
_PYTHON_OBJECTS = "qubicPython.runPython('import gc; gc.collect(); len(gc.get_objects())')"


class SoakError(Exception):
    """What went wrong, and after which actions."""


def keeps_growing(samples: Sequence[float]) -> bool:
    """Whether the floor rises from each third to the next, and in all by over the allowance.

    A cache that fills and then stays level passes, and so does one that is emptied when full.
    """
    third = len(samples) // 3
    first, middle, last = map(min, (samples[:third], samples[third:-third], samples[-third:]))
    step = ALLOWANCE**0.5
    return bool(middle > first * step and last > middle * step)


class Soak:
    """One tab under random use. `counts` tallies the actions, and `memory` holds the samples."""

    def __init__(self, browser: Browser, address: str, seed: int) -> None:
        self.counts: Counter[str] = Counter()
        self.memory: dict[str, list[float]] = {}
        self.page: Page = browser.new_page(viewport={"width": 1280, "height": 720})
        self._dice = random.Random(seed)
        self._history: list[str] = []
        self._errors: list[str] = []
        self._tools = self.page.context.new_cdp_session(self.page)
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self._errors.append(str(error)))
        self.page.add_init_script(_WATCH_BACK)
        self.page.goto(address)
        self.page.wait_for_function(_STARTED)

    def run(self, actions: int) -> None:
        """Raises `SoakError`. However short the run, it has a resize, a reload and a kill."""
        weights: dict[Callable[[], None], float] = {
            self.play: 36,
            self.look_around: 20,
            self.press_control: 18,
            self.press_key: 12,
            self.open_game: 5,
            self.open_other_screen: 4,
            self.exchange_links: 2,
            self.paste: 2,
            self.resize: 4,
            self.change_preferences: 2,
            self.kill_worker: 0.3,
        }
        opening = [self.open_game, self.play, self.resize, self.reload, self.kill_worker]
        settled = int(actions * RELOADING_SHARE)
        sample_at = {settled + (actions - 1 - settled) * (n + 1) // SAMPLES for n in range(SAMPLES)}
        for number in range(actions):
            odds = weights | {self.reload: 1 if number < settled else 0}
            [action] = self._dice.choices(list(odds), list(odds.values()))
            self.act(opening[number] if number < len(opening) else action)
            if number in sample_at:
                self._sample_memory()
        for name, samples in self.memory.items():
            if actions >= WARM_UP and keeps_growing(samples):
                raise SoakError(f"The number of {name} keeps growing: {samples}")

    def act(self, action: Callable[[], None]) -> None:
        self._history.append(action.__name__)
        self.counts[action.__name__] += 1
        try:
            action()
            self.page.evaluate("window.wentBack")
        except BrowserError as error:
            self._errors.append(error.message)
        if self._look()["state"] == "error":
            self._errors.append(self.page.locator("#trouble").text_content() or "")
        if self._errors:
            where = f"Action {len(self._history)}, the last of {self._history[-6:]}"
            raise SoakError(f"{where}, at {self.page.url}: {' '.join(self._errors)}")

    def play(self) -> None:
        """Play an empty cell from the keyboard, once the computer has answered."""
        self.page.wait_for_function("document.documentElement.dataset.state !== 'thinking'")
        before = self._look()
        if not (before["inGame"] and before["state"] == "playing" and self._is_players_turn()):
            self.open_game()
            return
        while len(empty := self._empty_cells()) + len(before["moves"]) > len(before["cells"]):
            self.page.keyboard.press("Escape")  # It is looking back.
        self.page.evaluate(
            "name => document.querySelector(`[data-cell='${name}']`).focus()",
            self._dice.choice(empty),
        )
        self.page.keyboard.press("Enter")
        self._expect_moves(before, len(before["moves"]) + 1)

    def look_around(self) -> None:
        before = self._look()
        self.page.mouse.move(*self._point())
        if self._dice.random() < 0.3:
            self.page.mouse.wheel(0, self._dice.choice((-240, 240)))
        elif before["inGame"]:
            self.page.keyboard.press(self._dice.choice(LOOKING_KEYS))
        self._expect_moves(before)

    def press_control(self) -> None:
        """Click a control, or else click or drag anywhere."""
        centres = self.page.locator("#mirror button").evaluate_all(
            """all => all.map((button) => button.getBoundingClientRect())
                .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
        )
        mouse, chance = self.page.mouse, self._dice.random()
        if chance < 0.85:
            mouse.click(*(self._dice.choice(centres) if chance < 0.7 else self._point()))
            return
        mouse.move(*self._point())
        mouse.down()
        mouse.move(*self._point(), steps=2)
        mouse.up()

    def press_key(self) -> None:
        self.page.keyboard.press(self._dice.choice(OTHER_KEYS + LOOKING_KEYS))

    def open_game(self) -> None:
        board, opponent = self._dice.choice(BOARDS), self._dice.choice(OPPONENTS)
        self.page.evaluate(_GO, f"board={board}&x=human&o={opponent}")

    def exchange_links(self) -> None:
        """Move in a game by link, send it, and open it from the other seat to reply."""
        board = self._dice.choice(BOARDS)
        self.page.evaluate(_GO, f"board={board}&seat=x&oname=Bo&id=soak{len(self._history)}")
        self.play()
        self.page.locator("[data-send]").press("Enter")
        self.page.evaluate(_GO, self.page.url.partition("#")[2].replace("seat=x", "seat=o"))
        self.play()
        self._expect_moves(self._look(), 2)

    def open_other_screen(self) -> None:
        self.page.evaluate(_GO, self._dice.choice(OTHER_SCREENS))

    def paste(self) -> None:
        self.page.evaluate(_GO, "page=paste")
        self.page.get_by_role("textbox").fill(self._dice.choice(PASTES))
        self.page.keyboard.press("Enter")

    def resize(self) -> None:
        before = self._look()
        self._set_size(*self._dice.choice(SIZES))
        self._expect_moves(before)

    def change_preferences(self) -> None:
        before = self._look()
        self.page.emulate_media(
            color_scheme="dark" if self._dice.random() < 0.5 else "light",
            reduced_motion="reduce" if self._dice.random() < 0.5 else "no-preference",
        )
        self._expect_moves(before)

    def reload(self) -> None:
        before = self._look()
        self.page.reload()
        self.page.wait_for_function(_STARTED)
        self._expect_moves(before)

    def kill_worker(self) -> None:
        """Crash the engine in a game against it; it must still answer."""
        self.page.evaluate(_GO, "board=qubic&x=human&o=easy")
        self.play()
        self.page.wait_for_function(_KEEPS, arg=[[], 2], polling=20)
        worker = self.page.workers[-1]
        with worker.expect_event("close"):
            worker.evaluate("() => { setTimeout(() => { throw Error('killed'); }); }")
        self.play()
        self._expect_moves(self._look(), 4)

    def _look(self) -> dict[str, Any]:
        return dict(self.page.evaluate(_LOOK))

    def _empty_cells(self) -> list[str]:
        return [label.split(",")[0] for label in self._look()["cells"] if label.endswith("empty")]

    def _is_players_turn(self) -> bool:
        game = read_link(self.page.evaluate("location.hash"))
        return game is not None and game.awaits_player

    def _point(self) -> tuple[float, float]:
        width, height = self.page.evaluate("[innerWidth, innerHeight]")
        return self._dice.random() * width, self._dice.random() * height

    def _set_size(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function("width => canvas.style.width === `${width}px`", arg=width)

    def _expect_moves(self, before: dict[str, Any], least: int = 0) -> None:
        """The address must come to hold the earlier moves, and at least `least` in all."""
        if not before["inGame"]:
            return
        wanted = [before["moves"], least]
        try:
            if not self.page.evaluate(_KEEPS, wanted):
                self.page.wait_for_function(_KEEPS, arg=wanted, polling=20)
        except BrowserError:
            self._errors.append(f"A move was lost: expected {before['moves']}, {least} or more.")

    def _sample_memory(self) -> None:
        """Always on one screen at one size with no game kept, so that samples can be compared."""
        link = self.page.url.partition("#")[2]
        self.page.evaluate(_GO, "board=tictactoe&x=human&o=human")
        self.page.evaluate(_DELETE_GAMES)
        self.page.evaluate(_GO, "page=games")
        self.page.evaluate(_GO, "board=tictactoe&x=human&o=human")
        self._set_size(*SIZES[0])
        objects = self.page.evaluate(_PYTHON_OBJECTS)
        self._tools.send("HeapProfiler.collectGarbage")
        sample = {
            "Python objects": objects,
            "WebAssembly bytes": self.page.evaluate("qubicPython._module.HEAP8.length"),
            "JavaScript bytes": self._tools.send("Runtime.getHeapUsage")["usedSize"],
            "DOM nodes": self._tools.send("Memory.getDOMCounters")["nodes"],
        }
        for name, value in sample.items():
            self.memory.setdefault(name, []).append(value)
        self.page.evaluate(_GO, link)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m qubic.tools.browser.soak", description=__doc__)
    parser.add_argument("--actions", type=int, default=2000, help="how many (default: 2000)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--site", type=Path, help="a built site (default: build one)")
    options = parser.parse_args()
    if options.actions < 1:
        parser.error("--actions must be at least 1")
    if options.site and not (options.site / "index.html").is_file():
        parser.error(f"{options.site} has no index.html. Make a site with `qubic build`.")
    with built_site(options.site) as site, served(site) as address, chromium() as browser:
        soak = Soak(browser, address, options.seed)
        try:
            soak.run(options.actions)
        except SoakError as error:
            print(error, file=sys.stderr)
            return 1
        finally:
            print(", ".join(f"{name} {count}" for name, count in soak.counts.most_common()))
            for name, samples in soak.memory.items():
                print(f"{name}: {' '.join(f'{sample:,.0f}' for sample in samples)}")
    print("No exception, no lost move and no steady growth.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
