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
from qubic.game.model.incoming import lines_of
from qubic.game.screen import Screen
from qubic.game.screens.games.screen import GamesScreen
from qubic.game.screens.paste.screen import BoxScreen, destination, is_whole
from qubic.game.text import paste as text

_LONGEST_GLANCE = 128 * 1024
"""Bytes. More than this is no single game, and is read a little each frame."""


def receive(context: Context, screen: Screen, source: Received) -> None:
    """Files, backups and many games are imported. So is any pasted game in My games."""
    importing = isinstance(screen, GamesScreen)
    go = context.become if isinstance(screen, BoxScreen) else context.go
    short_paste = not source.name and source.size <= _LONGEST_GLANCE
    if short_paste and (opened := _opened(context, source, importing)) is not None:
        go(opened)
        return
    if not isinstance(screen, GamesScreen):
        screen = GamesScreen(context)
        go(screen)
    screen.receive(source)


def _opened(context: Context, source: Received, importing: bool) -> Screen | str | None:
    """What pasted text opens, or None if it is to be imported."""
    written = ""
    try:
        written = "".join(lines_of(source))
        if link := own_link(written, context.host.link("")):
            return link
        if is_backup(written):
            return None
        entry, *others = islice(read_text(written), 2)
        if others or (importing and not all(map(_is_bare, entry.readings))):
            return None
        readings = entry.readings or (entry.only(),)
    except QubicError as error:
        return None if importing else BoxScreen(context, written, text.unreadable(str(error)))
    return destination(context, readings, str(entry.warning or ""))


def _is_bare(record: GameRecord) -> bool:
    """Whether it is only a position, and nobody's game."""
    told = record.date, record.xname, record.oname, record.variations
    return not (is_whole(record) or any(told)) and record.x == record.o == HUMAN
