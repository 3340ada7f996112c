"""Plays the game through `App`, on a host with a hand-wound clock and the real engine."""

import random
import re
from dataclasses import replace

import pygame

from qubic.engine.budget import Limits
from qubic.engine.service.jobs.move import ChooseMove
from qubic.engine.service.server import Service
from qubic.engine.service.wire import pack, unpack
from qubic.game import host as events
from qubic.game.app import App
from qubic.game.art import cached_media
from qubic.game.desktop.history import History
from qubic.game.host import StorageError
from qubic.game.paint.assets import Assets

OPERABLE = ("button", "radio", "switch", "tab", "textbox")


class FakeHost:
    def __init__(self, storage):
        self.storage = storage
        self.full = False
        self.time = 0.0
        self.request = None
        self.history = History()
        self.went_back = False
        self.page = None
        self.said = []
        self.status = ""
        self.sounds = []
        self.copied = None
        self.focused = None
        self.files = {}
        self.persistent = False
        self.shared = None

    def now(self):
        return self.time

    def ask(self, request):
        self.request = request

    def cancel(self):
        self.request = None

    def load(self, key):
        return self.storage.get(key)

    def store(self, key, text):
        if self.full:
            raise StorageError("full")
        self.storage[key] = text

    def load_all(self, prefix):
        return {key: text for key, text in self.storage.items() if key.startswith(prefix)}

    def remove(self, key):
        self.storage.pop(key, None)

    def persist(self):
        self.persistent = True

    @property
    def fragment(self):
        return self.history.current.fragment

    def set_link(self, fragment, *, new_entry=False):
        self.history.set(fragment, new_entry)

    def go_back(self):
        self.went_back = True

    def link(self, fragment):
        return f"site#{fragment}"

    def copy(self, text):
        self.copied = text

    def share(self, sentence, address):
        self.shared = sentence, address

    def save_file(self, name, content):
        self.files[name] = content
        return name

    def pick_file(self):
        self.said.append("(file picker)")
        return True

    def update(self):
        self.said.append("(restarted)")

    def announce(self, text):
        self.status = text
        self.said += [text] if text else []

    def play_sound(self, name):
        self.sounds.append(name)

    def present(self, page):
        self.page = page

    def focus(self, element_id):
        self.focused = element_id


class Player:
    assets = None

    def __init__(self, fragment="", storage=None, size=(1280, 720), dark=True, touch=False):
        Player.assets = Player.assets or Assets(cached_media())
        self.host = FakeHost({} if storage is None else storage)
        self.service = Service()
        self.app = App(self.host, Player.assets, random.Random(1))
        self.resize(*size)
        self.app.handle(events.Preferences(dark=dark, reduced_motion=True, touch=touch))
        self.host.history.set(fragment, new_entry=False)
        self.app.handle(self.host.history.current)

    def resize(self, width, height):
        self.surface = pygame.Surface((width, height))
        self.app.handle(events.Resized(width, height, 1))

    def load(self, fragment):
        self.host.history.set(fragment, new_entry=True)
        self.app.handle(self.host.history.current)

    def back(self):
        """The browser's Back."""
        self.app.handle(self.host.history.back())

    def reload(self):
        """Start the game afresh, with the same history and storage."""
        self.app = App(self.host, Player.assets, random.Random(1))
        self.resize(*self.surface.get_size())
        self.app.handle(events.Preferences(dark=True, reduced_motion=True))
        self.app.handle(self.host.history.current)

    def send(self, event):
        """Handle an event, and any step back that the game then asks of the host."""
        self.app.handle(event)
        if self.host.went_back:
            self.host.went_back = False
            self.back()

    def wait(self, seconds=0.0):
        self.host.time += seconds
        return self.app.frame(self.surface)

    @property
    def job(self):
        """What the engine has been asked, if anything."""
        return self.host.request and unpack(self.host.request["body"])

    def hear(self, kind, body):
        """Speak for the engine."""
        message = {"id": self.host.request["id"], "kind": kind, "body": pack(body)}
        self.app.handle(events.Answered(message))

    def think(self, **limits):
        """Let the engine answer the running request, and wait out the pause before its move."""
        job, request, self.host.request = self.job, self.host.request, None
        if isinstance(job, ChooseMove) and not limits:
            limits = {"nodes": 500}
        if limits and hasattr(job, "limits"):
            job = replace(job, limits=Limits(**limits))
        elif limits and hasattr(job, "plan"):
            job = replace(job, plan=replace(job.plan, **limits))
        elif limits and hasattr(job, "nodes"):
            job = replace(job, **limits)
        self.service.handle(
            request | {"body": pack(job)},
            lambda reply: self.app.handle(events.Answered(reply)),
            lambda: False,
        )
        self.wait(1)

    def control(self, label):
        [found] = [e for e in self.host.page.elements if e.label == label and e.role in OPERABLE]
        return found

    def press(self, *labels):
        for label in labels:
            assert self.control(label).enabled, label
            self.send(events.Activated(self.control(label).id))

    def double_tap(self, label):
        """The second tap lands on whatever has come under the finger."""
        centre = self.control(label).box.centre
        self.press(label)
        for element in self.host.page.elements:
            if element.role in OPERABLE and element.box.contains(*centre):
                self.send(events.Activated(element.id, repeat=True))

    def type(self, text, label="Type a move"):
        self.app.handle(events.Typed(self.control(label).id, text, submitted=True))

    def keys(self, *names):
        for name in names:
            self.send(events.Key(name))

    def click(self, *names, touch=False):
        for name in names:
            [cell] = [cell for row in self.host.page.grid.rows for cell in row if cell.name == name]
            for phase in ("down", "up"):
                self.app.handle(events.Pointer(phase, *cell.box.centre, touch=touch))

    @property
    def link(self):
        """The address's fragment without a game's id, which is random."""
        return re.sub(r"&id=[^&]*", "", self.host.fragment)

    @property
    def moves(self):
        _, _, moves = self.host.fragment.partition("moves=")
        return moves.partition("&")[0].split(",") if moves else []

    @property
    def text(self):
        return "\n".join(element.label for element in self.host.page.elements)
