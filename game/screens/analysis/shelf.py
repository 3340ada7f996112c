"""The analysis last left on each board, where no kept game holds it. It lasts for the visit."""

from weakref import WeakKeyDictionary

from qubic.engine.rules.board import Board
from qubic.game.context import Context
from qubic.game.screens.analysis.study import Study

_shelves: WeakKeyDictionary[Context, dict[Board, Study]] = WeakKeyDictionary()


def shelved(context: Context) -> dict[Board, Study]:
    return _shelves.setdefault(context, {})


def shelve(context: Context, study: Study) -> None:
    """An empty board clears its place, and a game that was only looked through takes none."""
    if study.keeper:
        return
    if study.tree or study.game.is_set_up:
        shelved(context)[study.game.board] = study
    elif not study.game.moves:
        shelved(context).pop(study.game.board, None)
