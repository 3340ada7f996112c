"""A window on SDL's dummy drivers, and a user who works it through pygame's event queue."""

import time

import pygame
import pytest

KEY_CODES = {"Enter": "return", " ": "space"}


@pytest.fixture(autouse=True)
def dummy_drivers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


class User:
    def __init__(self, loop):
        self.loop = loop
        self.controls = loop.host.controls

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.loop.step(0)

    def hold(self, name, mod=0):
        code = pygame.key.key_code(KEY_CODES.get(name, name.removeprefix("Arrow")))
        typed = name if len(name) == 1 and not mod & pygame.KMOD_CTRL else ""
        self.post(pygame.KEYDOWN, key=code, mod=mod, unicode=typed)
        if typed:
            self.post(pygame.TEXTINPUT, text=typed)

    def press(self, *names, mod=0):
        for name in names:
            self.hold(name, mod)
            pygame.event.post(pygame.Event(pygame.KEYUP))

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def click(self, box):
        self.drag(box.centre, box.centre)

    def wait_until(self, condition):
        give_up = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < give_up, self.controls.page
            self.loop.step(0.05)

    def pixels(self):
        return pygame.image.tobytes(self.loop.window.get_surface(), "RGB")


@pytest.fixture
def user_of():
    return User
