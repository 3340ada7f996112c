"""Where a file or pasted text goes. This module, and the reader with it, loads when one comes."""

from itertools import islice

from qubic.engine.errors import QubicError
from qubic.engine.notation.players import HUMAN
from qubic.engine.notation.reader import read_text
from qubic.engine.notation.record import GameRecord
from qubic.game.context import Context
from qubic.game.host import Received
from qubic.game.model.address import own_link
from qubic.game.model.backup import is_backup
from qubic.game.model.incoming import lines_of, warning_of
from qubic.game.screen import Screen
from qubic.game.screens.games.screen import GamesScreen
from qubic.game.screens.paste.screen import BoxScreen, Going, is_whole, open_readings
from qubic.game.text import paste as text

_LONGEST_GLANCE = 128 * 1024
"""Bytes. More than this is no single game, and is read a little each frame."""


def receive(context: Context, screen: Screen, source: Received) -> None:
    """Files, backups and many games are imported. So is one pasted game in My games."""
    importing = isinstance(screen, GamesScreen)
    go = context.become if isinstance(screen, BoxScreen) else context.go
    short_paste = not source.name and source.size <= _LONGEST_GLANCE
    if short_paste and _open(context, source, importing, go):
        return
    if not isinstance(screen, GamesScreen):
        screen = GamesScreen(context)
        go(screen)
    screen.receive(source)


def _open(context: Context, source: Received, importing: bool, go: Going) -> bool:
    """Go where pasted text leads. False if it is to be imported instead."""
    written = ""
    try:
        written = "".join(lines_of(source))
        if link := own_link(written, context.host.link("")):
            go(link)
            return True
        if is_backup(written):
            return False
        entry, *others = islice(read_text(written), 2)
        if others or (importing and not all(map(_is_bare, entry.readings))):
            return False
        readings = entry.readings or (entry.only(),)
    except QubicError as error:
        if not importing:
            go(BoxScreen(context, written, text.unreadable(str(error))))
        return not importing
    open_readings(context, readings, warning_of(entry), go)
    return True


def _is_bare(record: GameRecord) -> bool:
    """Whether it is only a position, and nobody's game."""
    told = record.date, record.xname, record.oname, record.variations
    return not (is_whole(record) or any(told)) and record.x == record.o == HUMAN
