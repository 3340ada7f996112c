"""Which screen an address opens."""

from importlib import import_module
from typing import NamedTuple

from qubic.engine.errors import QubicError, quote
from qubic.game.context import Context
from qubic.game.model.address import POS, VIEW_KEYS, key_names, spare_keys, view_of, without_pos
from qubic.game.model.embedding import EMBED
from qubic.game.model.game_link import GAME_KEYS, read_link
from qubic.game.screen import Screen
from qubic.game.text import home


class Route(NamedTuple):
    module: str
    """The one whose `open_page` opens the page. Every screen is imported on first use."""
    keys: frozenset[str] = frozenset()
    """Those that the page can use. The player is told of any others."""


PAGES = {
    "tutorial": Route("tutorial.screen", frozenset({"board", "lesson", "drill"})),
    "puzzles": Route("puzzles.screen", frozenset({"puzzle", "board", "grade"})),
    "mistakes": Route("puzzles.mistakes", frozenset({"game"})),
    "analysis": Route(
        "analysis.screen", GAME_KEYS | {"at", "try", "variations", "edit", "xs", "os", "from"}
    ),
    "review": Route("review.screen", GAME_KEYS | {"at"}),
    "games": Route("games.screen", frozenset({"tab", "game"})),
    "paste": Route("paste.screen"),
    "export": Route("export.screen", GAME_KEYS | {"variations"}),
    "options": Route("home.options"),
    "friend": Route("home.friend"),
    "custom": Route("home.custom"),
    "learn": Route("home.learn"),
    "rules": Route("home.rules", frozenset({"board"})),
}
_EMBEDDABLE = ("", "puzzles", "analysis", "review")
"""With the lab. A game has no `page`."""


def screen_for(context: Context, fragment: str) -> Screen:
    """The screen that `fragment` describes. A broken one gives home, with the reason."""
    try:
        own = without_pos(fragment)
        screen, usable = _open(context, own)
    except QubicError as error:
        return _home(context, home.broken_link(str(error)))
    used = {*usable, *VIEW_KEYS, EMBED, *key_names(screen.link() or "")}
    if spare := spare_keys(own, used):
        # What was made of `pos` goes by the name that the player gave it.
        given = key_names(fragment)
        names = dict.fromkeys(name if name in given else POS for name in spare)
        context.notify(home.unused_keys(list(names)))
    return screen


def tell_of_overruled(context: Context, query: str) -> None:
    """For an address whose fragment has had the last word."""
    if ours := [name for name in key_names(query) if name in {POS, *VIEW_KEYS, *GAME_KEYS}]:
        context.notify(home.unused_keys(ours))


def _open(context: Context, fragment: str) -> tuple[Screen, frozenset[str]]:
    """The screen, and the keys that it can use."""
    view, page = view_of(fragment)
    if view:
        from qubic.game.screens.lab.routes import lab_screen

        screen, own = lab_screen(context, view, fragment)
        return screen, own | GAME_KEYS
    if context.embedded and page not in _EMBEDDABLE:
        raise QubicError(home.not_embeddable(quote(page)))
    if route := PAGES.get(page):
        module = import_module(f"qubic.game.screens.{route.module}")
        return module.open_page(context, fragment), route.keys
    if game := read_link(fragment) or (read_link("board=qubic") if context.embedded else None):
        from qubic.game.screens.play.screen import PlayScreen

        return PlayScreen(context, context.library.open(game)), GAME_KEYS
    if page:
        raise QubicError(home.no_such_page(quote(page), PAGES))
    return _home(context), GAME_KEYS


def _home(context: Context, problem: str = "") -> Screen:
    if context.embedded:
        from qubic.game.screens.unembeddable import Unembeddable

        return Unembeddable(context, problem)
    from qubic.game.screens.home.screen import HomeScreen

    return HomeScreen(context, problem)
