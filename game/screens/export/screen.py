"""The one sheet of ways out, for a game's screen, analysis and My games."""

from dataclasses import replace
from functools import partial

from qubic.engine.notation.link import LinkError, read_keys
from qubic.engine.notation.record import start_position
from qubic.engine.notation.variations import read_lines
from qubic.engine.notation.writer import forms_for, write
from qubic.game.context import Context
from qubic.game.model.game import Game
from qubic.game.model.game_link import export_link, read_link
from qubic.game.screen import Display, Screen
from qubic.game.screens.export.picture import picture
from qubic.game.screens.parts.game_card import game_beside
from qubic.game.screens.parts.page import Page
from qubic.game.text import export as text
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Centre, Column, Grow, Node, Row, Sized
from qubic.game.ui.paging import Paged
from qubic.game.ui.style import BODY, GAP, NOTE, ROOM, SMALL, TARGET, TIGHT
from qubic.game.ui.widgets import Behind, Said, Text, card

_PICTURE = "png"


def open_page(context: Context, fragment: str) -> Screen:
    """A kept game goes out with what its link lacks: its date and its variations."""
    game = read_link(fragment)
    if game is None or not game.can_be_exported:
        raise LinkError(text.NEEDS_A_PIECE)
    variations = read_keys(fragment, frozenset({"variations"})).get("variations", "")
    link = export_link(game, variations)
    if variations:
        read_lines(start_position(game.record), variations)
        game = replace(game, record=game.record._replace(variations=variations))
    elif game.id:
        kept = (each for each in context.library.games() if each.id == game.id)
        game = next((each for each in kept if each.continues(game) and game.continues(each)), game)
    return ExportScreen(context, game, link)


class ExportScreen(Page):
    def __init__(self, context: Context, game: Game, link: str) -> None:
        super().__init__(context)
        self._game, self._link = game, link
        allowed = {*forms_for(game.record), _PICTURE}
        self._forms = [form for form in text.FORMS if form in allowed]

    def link(self) -> str:
        return self._link

    def enter(self) -> None:
        self.context.host.announce(text.OPENING)

    def display(self) -> Display:
        gap = ROOM if self.wide else TIGHT
        rows = Paged(self.pager("forms"), *map(self._row, self._forms), gap=gap)
        sheet = card(rows, ROOM if self.wide else GAP + TIGHT, ROOM if self.wide else GAP)
        return self.page(text.TITLE, game_beside(self, self._game, sheet))

    def _row(self, form: str) -> Node:
        name, use, copy, save = text.FORMS[form]
        words = Column(Text(name, BODY, bold=True), Text(use, SMALL, "muted"), gap=0)
        ways = ("copy", copy, text.COPY, self._copy), ("save", save, text.SAVE, self._save)
        buttons = (
            Button(f"{way}:{form}", label, partial(action, form), text=written, size=NOTE, hint=use)
            for way, label, written, action in ways
            if label
        )
        said = Behind(Said(f"form:{form}", name), Centre(words, height=None))
        return Row(Grow(said), *(Sized(each, TARGET + ROOM) for each in buttons), gap=TIGHT)

    def _written(self, form: str) -> str:
        written = "".join(write([self._game.record], form))
        return self.context.host.link(written.strip()) if form == "link" else written

    def _copy(self, form: str) -> None:
        self.context.copy(self._written(form), text.COPIED, text.NOT_COPIED)

    def _save(self, form: str) -> None:
        context, name = self.context, f"{self._game.record.board}-game.{form}"
        if form == _PICTURE:
            context.save_picture(name, picture(self._game, context.assets, context.theme))
        else:
            context.save_text(name, self._written(form))
