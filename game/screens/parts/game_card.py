"""A game at a glance: its last position, who played and how it stands."""

from qubic.game.model.game import Game
from qubic.game.screens.parts.page import Page
from qubic.game.text import common, games, words
from qubic.game.ui.layout import Centre, Column, Grow, Node, Row, Sized
from qubic.game.ui.style import BODY, GAP, LEAD, NARROW, NOTE, PANEL, ROOM, TARGET, WIDE
from qubic.game.ui.widgets import Name, Picture, Text


def caption(game: Game, size: float = BODY) -> Node:
    position, moves = game.position, len(game.moves)
    facts = common.facts(
        words.board_title(position.board),
        words.moves(moves) if moves else "",
        game.record.date.replace(".", "-"),
    )
    return Column(
        Name(games.heading(game), size, id="verdict", bold=True, align="centre"),
        Text(facts, NOTE, "muted", id="facts", align="centre"),
        gap=0,
    )


def game_beside(page: Page, game: Game, side: Node) -> Node:
    """The game has the room that `side` leaves."""
    picture = Picture(game.position, games.LAST_POSITION, "picture")
    shown = Grow(Column(Grow(picture), caption(game, LEAD if page.wide else BODY)))
    if page.upright:
        return Column(shown, side, gap=GAP)
    if page.wide:
        return Row(shown, Sized(Centre(side, height=None), PANEL + TARGET), gap=WIDE)
    return Row(shown, Sized(side, NARROW + TARGET), gap=ROOM)
