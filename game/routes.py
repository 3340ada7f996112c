"""Which screen an address opens."""

from importlib import import_module

from qubic.engine.errors import QubicError, quote
from qubic.engine.notation.link import read_keys
from qubic.game.context import Context
from qubic.game.model.game_link import read_link
from qubic.game.screen import Screen
from qubic.game.text import home

PAGES = {
    "tutorial": "tutorial.screen",
    "puzzles": "puzzles.screen",
    "mistakes": "puzzles.mistakes",
    "analysis": "analysis.screen",
    "review": "review.screen",
    "games": "games.screen",
    "options": "home.options",
    "friend": "home.friend",
    "custom": "home.custom",
    "learn": "home.learn",
    "rules": "home.rules",
}
"""The module whose `open_page` opens each. Every screen is imported on first use."""


def screen_for(context: Context, fragment: str) -> Screen:
    """The screen that `fragment` describes. A broken one gives home, with the reason."""
    try:
        keys = read_keys(fragment, frozenset({"lab", "page"}))
        if view := keys.get("lab"):
            from qubic.game.screens.lab.routes import lab_screen

            return lab_screen(context, view, fragment)
        page = keys.get("page", "").lower()
        if page in PAGES:
            module = import_module(f"qubic.game.screens.{PAGES[page]}")
            screen: Screen = module.open_page(context, fragment)
            return screen
        if game := read_link(fragment):
            from qubic.game.screens.play.screen import PlayScreen

            return PlayScreen(context, context.library.open(game))
        problem = home.broken_link(home.no_such_page(quote(page), PAGES)) if page else ""
    except QubicError as error:
        problem = home.broken_link(str(error))
    from qubic.game.screens.home.screen import HomeScreen

    return HomeScreen(context, problem)
