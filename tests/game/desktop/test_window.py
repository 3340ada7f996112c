import pygame
import pytest

from qubic.engine.errors import QubicError
from qubic.game.desktop.window import start_display


@pytest.fixture(autouse=True)
def no_video():
    pygame.display.quit()
    yield
    pygame.display.quit()


def test_a_video_driver_that_cannot_start_is_a_clear_error(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "absent")
    with pytest.raises(QubicError, match="no display"):
        start_display()


def test_an_invisible_driver_that_nobody_asked_for_is_a_clear_error(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(QubicError, match="no display"):
        start_display()
