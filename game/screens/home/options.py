"""Who plays the next game, and on what."""

from dataclasses import replace
from functools import partial

from qubic.engine.notation.players import (
    BOOK_BOARDS,
    CLASSROOM_PLAYERS,
    HUMAN,
    TEXTBOOK_PLAYERS,
    split_player,
)
from qubic.engine.rules.position import Position, Side
from qubic.game.context import Context
from qubic.game.model.game import Game
from qubic.game.model.game_link import write_link
from qubic.game.model.settings import Mode
from qubic.game.screen import Display, Screen
from qubic.game.screens.home.ladder import ladder
from qubic.game.screens.home.start import start_game
from qubic.game.screens.parts.page import Page
from qubic.game.text import common, home, words
from qubic.game.ui.controls import Button, choices, icon_button, stepper
from qubic.game.ui.layout import Column, Grow, Node, Pad, Row, Sized, Tiles, evenly
from qubic.game.ui.paging import Paged
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, READING, ROOM, TARGET, TIGHT
from qubic.game.ui.widgets import Text

_DEPTHS = range(1, 10)
_FIRST_DEPTH = 3


def open_page(context: Context, fragment: str) -> Screen:
    return OptionsScreen(context)


class OptionsScreen(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._edited = Side.X
        """Which of two computers is being chosen."""

    def link(self) -> str:
        return "page=options"

    def display(self) -> Display:
        context, settings = self.context, self.context.settings
        modes = choices(
            "mode", home.OPPONENT, home.MODES, settings.mode, lambda mode: context.change(mode=mode)
        )
        starters = choices(
            "first",
            home.WHO_STARTS,
            home.STARTERS,
            settings.first,
            lambda side: context.change(first=side),
        )
        board = common.facts(words.board_title(settings.board), words.board_rule(settings.board))
        custom = Button("custom", home.CUSTOM, partial(context.go, "page=custom"), detail=board)
        play = Button(
            "play",
            common.PLAY,
            lambda: context.become(start_game(context)),
            look="primary",
            size=LEAD,
        )
        sound = icon_button(
            "sound", common.SOUND, "sound" if settings.sound else "muted", context.toggle_sound, "M"
        )
        sound = replace(sound, role="switch", checked=settings.sound)
        watching, sides = settings.mode is Mode.WATCH, self._sides()
        who = [evenly(modes, TIGHT), sides if watching else None, *self._opponent()]
        how = [None if watching else sides, evenly(starters, TIGHT), custom]
        if context.viewport.shape == "sideways":
            left = Paged(self.pager("who"), *who)
            return self.page(home.OPTIONS, evenly([left, Column(*how, Grow(), play)], ROOM), sound)
        items = Paged(
            self.pager("who"),
            *who,
            *how,
            gap=ROOM if context.viewport.area.height > 14 * TARGET else GAP,
        )
        body = Column(
            items, Grow() if self.upright else None, play, gap=ROOM if self.wide else TIGHT
        )
        return self.page(home.OPTIONS, Pad(body, 0, TIGHT), sound, width=READING)

    def _opponent(self) -> list[Node]:
        settings = self.context.settings
        if settings.mode is Mode.FRIEND:
            return [Text(home.FRIEND_NOTE, BODY, "muted", id="note", align="centre")]
        chosen = settings.watched[self._edited] if settings.mode is Mode.WATCH else settings.level
        name, set_depth = split_player(chosen)
        depth = set_depth or _FIRST_DEPTH
        choose = partial(self._choose, depth=depth)
        titles = {player: words.player_title(player) for player in CLASSROOM_PLAYERS}
        levels = Column(
            ladder(name, choose, rows=1 if self.wide else 2),
            Tiles(choices("level", home.LEVEL, titles, name, choose, NOTE), len(titles), TIGHT),
            gap=TIGHT,
        )
        note: Node
        if name in TEXTBOOK_PLAYERS:
            note = Pad(
                stepper("depth", common.DEPTH, depth, _DEPTHS, partial(self._choose, name)), GAP, 0
            )
        else:
            about = Text(
                home.player_note(name, settings.board), NOTE, "muted", id="note", align="centre"
            )
            note = Row(Grow(self.prose(about)), self._challenge(name))
        return [Column(levels, Sized(note, height=TARGET), gap=GAP)]

    def _challenge(self, name: str) -> Button | None:
        settings = self.context.settings
        if (
            name != "master"
            or settings.mode is Mode.WATCH
            or settings.board.name not in BOOK_BOARDS
        ):
            return None
        start = partial(
            self.context.become, write_link(Game.of(Position(settings.board), (HUMAN, name)))
        )
        return Button("challenge", home.CHALLENGE, start, detail=home.CHALLENGE_NOTE, size=NOTE)

    def _choose(self, name: str, depth: int) -> None:
        player = f"{name}:{depth}" if name in TEXTBOOK_PLAYERS else name
        context = self.context
        if context.settings.mode is Mode.WATCH:
            x, o = context.settings.watched
            context.change(watched=(player, o) if self._edited is Side.X else (x, player))
        else:
            context.change(level=player)

    def _sides(self) -> Node | None:
        context, settings = self.context, self.context.settings
        if settings.mode is Mode.WATCH:
            names = {side: home.watched(side, settings.watched[side]) for side in Side}
            return evenly(
                choices("edited", home.WHOSE_LEVEL, names, self._edited, self._edit), TIGHT
            )
        sides = choices(
            "side",
            home.YOUR_SIDE,
            home.SIDES,
            settings.side,
            lambda side: context.change(side=side),
        )
        return evenly(sides, TIGHT) if settings.mode is Mode.COMPUTER else None

    def _edit(self, side: Side) -> None:
        self._edited = side
