"""The page for pasted text: its box, the choice between readings, and a whole game's offer."""

from collections.abc import Callable, Sequence
from functools import partial

from qubic.engine.errors import QubicError
from qubic.engine.notation.record import UNFINISHED, GameRecord
from qubic.game.context import Context
from qubic.game.host import PASTE_BOX
from qubic.game.model.game import Game
from qubic.game.model.game_link import record_analysis_link, review_link
from qubic.game.model.incoming import casts_doubt
from qubic.game.screen import Display, Screen
from qubic.game.screens.games.screen import GamesScreen
from qubic.game.screens.parts.board_tiles import reading_tiles
from qubic.game.screens.parts.game_card import game_beside
from qubic.game.screens.parts.page import Page
from qubic.game.screens.parts.paste_box import PasteBox
from qubic.game.text import common, games
from qubic.game.text import paste as text
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Column, Grow, Pad, Sized, evenly
from qubic.game.ui.style import BODY, GAP, NOTE, READING, TARGET, TIGHT
from qubic.game.ui.widgets import Behind, Plate, Text

Going = Callable[[Screen | str], None]
"""`Context.go` or `Context.become`."""


def open_page(context: Context, fragment: str) -> Screen:
    return BoxScreen(context)


def open_readings(
    context: Context, readings: Sequence[GameRecord], warning: QubicError | None, go: Going
) -> None:
    """A position opens in analysis, unless there is something to ask or to look at first."""
    record = readings[0]
    if len(readings) > 1:
        go(ChoiceScreen(context, readings, warning))
    elif is_whole(record) or (warning and casts_doubt(warning)):
        go(OfferScreen(context, record, str(warning or "")))
    else:
        go(record_analysis_link(record))
        if warning:
            context.on_arrival(str(warning))


def is_whole(record: GameRecord) -> bool:
    return bool(record.moves) and record.result != UNFINISHED


class _PastePage(Page):
    """The text is not in the address, so a reload gives the empty box."""

    TAKES_PASTE = True

    def link(self) -> str:
        return "page=paste"


class BoxScreen(_PastePage):
    def __init__(self, context: Context, typed: str = "", problem: str = "") -> None:
        """With a `problem`, the text is there to mend."""
        super().__init__(context)
        self._box, self._problem = PasteBox(context, typed), problem

    def enter(self) -> None:
        self.context.host.announce(self._problem or text.NOTE)
        self.context.focus(PASTE_BOX)

    def display(self) -> Display:
        lines = 4 if self.wide or self.upright else 2
        box = Sized(self._box.field(text.LONG_PLACEHOLDER), height=lines * TARGET)
        note = self.prose(Text(text.NOTE, NOTE, "muted", id="note"), middle=False)
        if self._problem:
            problem = self.prose(Text(self._problem, BODY if self.wide else NOTE, id="problem"))
            note = Behind(Plate(GAP, "error"), problem, GAP)
        return self.page(text.TITLE, Column(box, self._box.button(), note), width=READING)


class ChoiceScreen(_PastePage):
    def __init__(
        self, context: Context, readings: Sequence[GameRecord], warning: QubicError | None
    ) -> None:
        super().__init__(context)
        self._readings, self._warning = readings, warning

    def enter(self) -> None:
        self.context.host.announce(text.which_board())

    def display(self) -> Display:
        note = Text(text.which_board(), BODY if self.wide else NOTE, id="question")
        tiles = reading_tiles(self, self._readings, self._choose)
        return self.page(text.WHICH_BOARD, Column(Pad(note, TIGHT, 0), Grow(tiles)))

    def _choose(self, reading: GameRecord) -> None:
        open_readings(self.context, [reading], self._warning, self.context.go)


class OfferScreen(_PastePage):
    def __init__(self, context: Context, record: GameRecord, warning: str) -> None:
        super().__init__(context)
        self._game, self._warning = Game(record, declared=is_whole(record), imported=True), warning

    def enter(self) -> None:
        about = games.described(self._game, unsaved=False)
        self.context.host.announce(common.sentences(self._warning, about))

    def display(self) -> Display:
        game, go, whole = self._game, self.context.go, is_whole(self._game.record)
        review = Button("review", common.REVIEW, partial(go, review_link(game)), look="primary")
        analyse = Button(
            "analyse",
            common.ANALYSE,
            partial(go, record_analysis_link(game.record)),
            look="plain" if whole else "primary",
        )
        warning = self.prose(Text(self._warning, NOTE, id="warning"))
        side = Column(
            Behind(Plate(GAP, "error"), warning, GAP) if self._warning else None,
            review if whole else None,
            evenly([analyse, Button("keep", text.KEEP, self._keep)]),
        )
        return self.page(text.PASTED_GAME, game_beside(self, game, side))

    def _keep(self) -> None:
        screen = GamesScreen(self.context)
        screen.keep(self._game.record)
        self.context.go(screen)
