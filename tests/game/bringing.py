"""Brings files and pasted text to a `Player`, and waits until they are read."""

from qubic.game.desktop import incoming
from qubic.game.host import Received


def settle(player):
    """What was said last."""
    while player.app.idle_for() == 0:
        player.wait()
    return player.host.said[-1] if player.host.said else ""


def receive(player, event):
    player.app.handle(event)
    return settle(player)


def paste(player, text):
    return receive(player, incoming.from_text(text))


def file(name, text):
    return Received.of(text.encode(), name)
