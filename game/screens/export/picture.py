"""A game's last position as a picture to send, with its coordinates and a caption."""

from pygame import Surface

from qubic.game.box import Box
from qubic.game.model.game import Game
from qubic.game.paint.assets import Assets
from qubic.game.paint.theme import Theme
from qubic.game.screens.parts.game_card import caption
from qubic.game.ui.pen import Pen
from qubic.game.ui.style import GAP, LEAD, ROOM, TARGET
from qubic.game.view import BoardView, Scene

_PAGE = Box(0, 0, 540, 600)
_SHARP = 2
"""Pixels to a layout unit."""


def picture(game: Game, assets: Assets, theme: Theme) -> Surface:
    surface = Surface((round(_PAGE.width * _SHARP), round(_PAGE.height * _SHARP)))
    surface.fill(theme.background)
    below, above = _PAGE.inset(ROOM).cut_bottom(TARGET + GAP, GAP)
    view = BoardView(game.position.board, assets)
    view.place(above)
    view.show(Scene(game.position), now=0, animate=False)
    view.draw(surface, _SHARP, theme)
    pen = Pen(assets, _SHARP, surface, theme)
    for widget, box in caption(game, LEAD).place(pen, below):
        widget.draw(pen, box)
    return surface
