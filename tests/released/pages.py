"""How these tests work the game and read its pages. Only this file knows of controls and keys."""

from urllib.parse import parse_qsl

from qubic.game import host as events
from tests.game.player import Player


def keys_of(fragment):
    return dict(parse_qsl(fragment))


def visit(fragment, **records):
    """Open a link. A refused link stays in the address, so a stray key shows that it was taken."""
    player = Player(f"{fragment}&stray=1" if fragment else "", records)
    player.wait()
    assert "stray" not in player.host.fragment, player.text
    return player


def address(player):
    return keys_of(player.host.fragment)


def cells(player):
    """What is said of each cell after its name, such as `["X", "last move"]`."""
    rows = player.host.page.grid.rows
    return {cell.name: cell.label.split(", ")[1:] for row in rows for cell in row}


def pieces(player):
    return {name: said[0].lower() for name, said in cells(player).items() if said[0] in ("X", "O")}


def play(player, cell):
    player.app.handle(events.CellActivated(cell))


def start_from_menu(player):
    player.keys("Enter")


def with_options(player):
    """What the page shows, and then what its options do."""
    shown = [player.host.page]
    if player.host.page.grid is not None:
        player.press("More", "Options")
    return [*shown, player.host.page]


def toggle_sound(player):
    player.keys("m")


def export_games(player):
    player.press("Export all")
    [content] = player.host.files.values()
    return content.decode()


def import_games(player, text):
    player.app.handle(events.Received.of(text.encode(), "games.pgn"))
    for _ in range(5):  # An import is spread over frames.
        player.wait(1)
