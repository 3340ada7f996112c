"""Tabs of one device move, undo, open links, reload, go Back and run out of room, at random.

The model knows nothing of ids. It holds each line of moves that a player reached, and wants some
kept game to begin with it, until that line is taken back or deleted.
"""

import random

import pytest

from qubic.game import host as events
from qubic.game.model.library import Library
from qubic.game.model.store import Store
from tests.game.player import FakeHost, Player
from tests.released.pages import cells, keys_of, play

STARTS = (
    "board=4x4&o=human",
    "board=4x4&o=random",
    "board=4x4&seat=x",
    "board=4x4&seat=o&moves=a1",
)


def line_of(link):
    keys = keys_of(link)
    return (keys.get("o"), *filter(None, keys.get("moves", "").split(",")))


def begins(line, start):
    return line[: len(start)] == start


class Device:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.storage = {}
        self.tabs = [Player(start, self.storage, (320, 568)) for start in STARTS[:3]]
        self.links = list(STARTS)
        self.owed = set()
        self.at_risk = {tab: set() for tab in self.tabs}
        """Lines that a tab was told it could not save. They last as long as it does."""
        self.moves = 0

    def step(self):
        weights = {
            self.move: 12,
            self.open_link: 4,
            self.reply: 2,
            self.undo: 1.5,
            self.redo: 1,
            Player.back: 2,
            self.reload: 1.5,
            self.hear_of_others: 2,
            self.hide: 1,
            self.fill_or_free: 1,
            self.delete: 0.5,
        }
        [action] = self.rng.choices(list(weights), list(weights.values()))
        tab = self.rng.choice(self.tabs)
        action(tab)
        if tab.host.page.grid:
            self.links.append(self.rng.choice([tab.host.fragment, tab.host.fragment, tab.link]))
        self.check()

    def move(self, tab):
        if tab.host.page.state not in ("playing", "thinking"):
            tab.load(self.rng.choice(STARTS))
        if tab.job:
            tab.think(nodes=5)
            return
        if "Latest move" in tab.text:
            tab.press("Latest move")
        before, tab.host.said = line_of(tab.link), []
        cell = self.rng.choice([name for name, said in cells(tab).items() if said == ["empty"]][:3])
        play(tab, cell)
        if line_of(tab.link) != before:
            self.moves += 1
            warned = any("Can’t save" in said for said in tab.host.said)
            assert tab.host.full or not warned
            (self.at_risk[tab] if warned else self.owed).add((*before, cell))

    def open_link(self, tab):
        tab.load(self.rng.choice(self.links[-25:]))

    def reply(self, tab):
        """A friend answers the latest link that was sent, or an older one."""
        if sent := [
            link for link in self.links[-25:] if "seat=x" in link and len(line_of(link)) % 2 == 0
        ]:
            tab.load(f"{self.rng.choice(sent)},{self.rng.choice('abcd')}{self.rng.choice('34')}")

    def undo(self, tab):
        before = line_of(tab.link)
        tab.host.said = []
        tab.keys("u")
        if any("Undone" in said for said in tab.host.said):
            self.forgive(before, line_of(tab.link))

    def redo(self, tab):
        tab.keys("y")

    def reload(self, tab):
        self.at_risk[tab] = {
            line
            for line in self.at_risk[tab]
            if begins(line_of(tab.link), line) and tab.host.page.grid
        }
        tab.reload()

    def hear_of_others(self, tab):
        tab.send(events.Stored())

    def hide(self, tab):
        tab.wait(3)
        tab.send(events.Visibility(False))

    def fill_or_free(self, tab):
        full = not tab.host.full and self.rng.random() < 0.6
        for each in self.tabs:
            each.host.full = full

    def delete(self, tab):
        tab.load("page=games")
        if rows := [element for element in tab.host.page.elements if element.game]:
            row = self.rng.choice(rows)
            number = row.label.split()[-1]
            tab.press(f"More for game {number}", f"Delete game {number}")
            self.forgive(line_of(row.game), ())

    def forgive(self, line, remaining):
        for lines in (self.owed, *self.at_risk.values()):
            lines -= {each for each in lines if begins(line, each) and len(each) > len(remaining)}

    def stored_lines(self, tab=None):
        library = (
            tab.app._context.library
            if tab
            else Library(Store(FakeHost(self.storage), pytest.fail, pytest.fail), list)
        )
        return {(game.record.o, *game.moves) for game in library.games()}

    def check(self):
        for tab, lines in [(None, self.owed), *self.at_risk.items()]:
            kept = self.stored_lines(tab)
            assert [line for line in lines if not any(begins(each, line) for each in kept)] == []


@pytest.mark.parametrize("seed", [0, 1, 2, 30])
def test_no_move_is_lost_unless_taken_back_or_deleted(seed):
    device = Device(seed)
    for _ in range(150):
        device.step()
    assert device.moves >= 10
    for tab in device.tabs:
        tab.host.full = False
        tab.send(events.Stored())
        device.owed |= device.at_risk[tab]
    listed = [line_of(link) for link in Player("page=games", device.storage).host.page.games]
    assert all(any(begins(each, line) for each in listed) for line in device.owed)
