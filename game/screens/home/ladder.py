"""The choice of a level: numbered stops on a track, which is lit as far as the chosen one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from qubic.engine.notation.players import LADDER, LEVELS
from qubic.game.box import Box
from qubic.game.text import home, words
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Node, Tiles
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import BODY, LINE_HEIGHT, SMALL

_DISC = 34
_TRACK = 3
_RIM = 1.5
_BELOW_NAME = 7
"""Keeps a name nearer to its own disc than to one in the next row."""


@dataclass(frozen=True, kw_only=True)
class _Stop(Button):
    """A rung's number in a disc, with its name, if it has one, below."""

    number: int
    reached: int
    """The number of the chosen rung, or 0."""

    def height(self, ruler: Ruler, width: float) -> float:
        return _DISC + SMALL * LINE_HEIGHT + _BELOW_NAME

    def draw(self, pen: Pen, box: Box) -> None:
        theme, number = pen.theme, self.number
        top, name = box.cut_top(_DISC)
        name, _ = name.cut_top(SMALL * LINE_HEIGHT + _RIM)
        halves = top.centred(top.width, _TRACK).cut_left(top.width / 2)
        for half, leads_to in zip(halves, (number, number + 1), strict=True):
            if 1 < leads_to <= len(LADDER):
                pen.plate(half, theme.accent if leads_to <= self.reached else theme.control, 0)
        fill, ink = theme.control_hover if self.hovered else theme.control, theme.text
        if self.checked:
            fill, ink = theme.accent, theme.on_accent
        disc, rim = top.centred(_DISC, _DISC), theme.accent if number < self.reached else None
        pen.plate(disc, fill, _DISC / 2, rim, _RIM)
        pen.text(str(number), disc, BODY, ink, True, "centre")
        pen.text(self.written, name, SMALL, theme.x if self.checked else theme.text, align="centre")


def ladder(chosen: str, choose: Callable[[str], object], rows: int) -> Node:
    """A radio for each rung. `chosen` may be a player that is not on the ladder."""
    stops = (
        _Stop(
            f"rung:{number}",
            words.player_title(rung),
            partial(choose, rung),
            text=None if rung in LEVELS else "",
            stacked=True,
            role="radio",
            group=home.LEVEL,
            checked=rung == chosen,
            hint=home.place_on_ladder(number),
            number=number,
            reached=LADDER.index(chosen) + 1 if chosen in LADDER else 0,
        )
        for number, rung in enumerate(LADDER, 1)
    )
    return Tiles(stops, -(-len(LADDER) // rows), gap=0)
