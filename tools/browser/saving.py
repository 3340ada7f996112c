"""Time a move with few games kept and with many: `python -m qubic.tools.browser.saving`."""

import argparse
import json
import random
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.game.model.game import Game
from qubic.game.model.game_form import write_game
from qubic.game.model.store import VERSION
from qubic.tools.browser.drive import built_site, chromium, served

COUNTS = (5, 5000)
ROUNDS, MOVES = 10, 30

_FILL = "records => records.forEach(([key, text]) => localStorage.setItem(key, text))"
_GO = """fragment => new Promise((done) => {
  const began = performance.now();
  addEventListener("hashchange", () => done(performance.now() - began), { once: true });
  location.hash = fragment;
})"""
_MOVE = """number => {
  const cell = document.querySelectorAll("[data-cell]")[number];
  const began = performance.now();
  cell.click();
  return performance.now() - began;
}"""
_TIME_SAVES = """
import time
from qubic.game.model.library import Library
saves, save = [], Library.save
def timed(*arguments):
    began = time.perf_counter()
    kept = save(*arguments)
    saves.append(1000 * (time.perf_counter() - began))
    return kept
Library.save = timed
"""


def stored_games(count: int) -> list[tuple[str, str]]:
    """Random games of qubic, each in a record of its own, as if they had been played here."""
    rng, records = random.Random(count), []
    for number in range(count):
        position = Position(NAMED_BOARDS["qubic"])
        while not position.is_over:
            position = position.play(rng.choice(position.legal_moves()))
        stored = write_game(Game.of(position, ("human", "easy"))) | {"id": f"old{number}"}
        records.append((f"qubic.kept-0-old{number}", json.dumps({"version": VERSION} | stored)))
    return records


def open_with(browser: Browser, address: str, count: int) -> Page:
    page = browser.new_context(reduced_motion="reduce").new_page()
    page.goto(f"{address}#page=learn")
    page.wait_for_selector("[data-state=menu]", timeout=120_000)
    page.evaluate(_FILL, stored_games(count))
    page.evaluate("code => qubicPython.runPython(code)", _TIME_SAVES)
    return page


def measure(browser: Browser, address: str) -> dict[str, list[float]]:
    """Milliseconds, for each of `COUNTS`. Their pages take turns."""
    pages = [open_with(browser, address, count) for count in COUNTS]
    rows = {
        "Home, the first time": [page.evaluate(_GO, "") for page in pages],
        "My games, the first time": [page.evaluate(_GO, "page=games") for page in pages],
    }
    moves: list[list[float]] = [[] for _ in pages]
    for number in range(ROUNDS):
        for page, times in zip(pages, moves, strict=True):
            page.evaluate(_GO, f"board=8x8-k8&x=human&o=human&id=new{number}")
            times += [page.evaluate(_MOVE, cell) for cell in range(MOVES)]
    saves = "qubicPython.runPython('sum(saves) / len(saves)')"
    return rows | {
        "A whole move, median": [median(times) for times in moves],
        "Saving it, mean": [page.evaluate(saves) for page in pages],
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m qubic.tools.browser.saving", description=__doc__
    )
    parser.add_argument("--site", type=Path, help="a built site (default: build one)")
    with (
        built_site(parser.parse_args().site) as site,
        served(site) as address,
        chromium() as browser,
    ):
        for name, (few, many) in measure(browser, address).items():
            times = f"{few:.2f} ms with {COUNTS[0]}, {many:.2f} ms with {COUNTS[1]:,}"
            print(f"{name}: {times}; ratio {many / few:.2f}")


if __name__ == "__main__":
    main()
