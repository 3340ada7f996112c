"""Which screen an address opens."""

from qubic.engine.errors import QubicError
from qubic.game.context import Context
from qubic.game.link import read_keys, read_link
from qubic.game.screens.menu.screen import MenuScreen
from qubic.game.screens.play.screen import PlayScreen
from qubic.game.screens.screen import Screen


def screen_for(context: Context, fragment: str) -> Screen:
    """The screen that `fragment` describes. A broken one gives the menu, with the reason."""
    try:
        if view := read_keys(fragment, frozenset({"lab"})).get("lab"):
            from qubic.game.screens.lab.routes import lab_screen

            return lab_screen(context, view, fragment)
        game = read_link(fragment)
    except QubicError as error:
        return MenuScreen(context, problem=f"That link can’t be opened. {error}")
    return MenuScreen(context) if game is None else PlayScreen.resume(context, game)
