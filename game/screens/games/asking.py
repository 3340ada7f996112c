"""What an import asks: which board a file is for, and whether to take only its good games."""

from typing import TYPE_CHECKING

from qubic.game.screen import Display
from qubic.game.screens.parts.board_tiles import reading_tiles
from qubic.game.screens.parts.page import Page
from qubic.game.text import games as text
from qubic.game.text import paste
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Column, Grow, Pad, evenly
from qubic.game.ui.paging import Paged
from qubic.game.ui.style import BODY, GAP, NOTE, READING, ROOM, TIGHT
from qubic.game.ui.widgets import Text, Tone, card

if TYPE_CHECKING:
    from qubic.game.model.incoming import Batch
    from qubic.game.screens.games.importing import Importing

_MOST_LISTED = 200
"""Each is measured whenever the page is laid out. The saved list has them all."""


def question_of(batch: "Batch") -> str:
    if question := batch.question:
        asked = paste.which_board(question.line, question.games)
    else:
        asked = text.findings(len(batch.games), len(batch.faults), batch.doubted)
    return text.in_file(batch.name, asked)


def asking_display(page: Page, importing: "Importing", batch: "Batch") -> Display:
    note = Text(question_of(batch), BODY if page.wide else NOTE, id="question")
    if question := batch.question:
        tiles = reading_tiles(page, question.readings, importing.answer)
        return page.page(paste.WHICH_BOARD, Column(Pad(note, TIGHT, 0), Grow(tiles)))
    found = [*batch.faults, *batch.warnings]

    def line(number: int, finding: str) -> Text:
        tone: Tone = "error" if number < len(batch.faults) else "text"
        return Text(finding, NOTE, tone, id=f"finding:{number}")

    def save() -> None:
        page.context.save_text("qubic-import.txt", "\n".join([*found, ""]))

    lines = [line(*each) for each in enumerate(found[:_MOST_LISTED])]
    if unlisted := len(found) - len(lines):
        lines.append(Text(text.unlisted(unlisted), NOTE, "muted", id="finding:more"))
    pager = page.pager("findings")
    pager.follow(batch)
    accept = Button("accept", text.import_them(len(batch.games)), importing.accept, look="primary")
    ways = [
        accept if batch.games else None,
        Button("list", text.SAVE_LIST, save),
        Button("decline", text.CANCEL, importing.decline),
    ]
    listing = Grow(card(Paged(pager, *lines), ROOM, ROOM if page.wide else GAP))
    body = Column(Pad(note, TIGHT, 0), listing, evenly(ways))
    return page.page(text.CHECK_IMPORT, body, width=READING + READING / 3)
