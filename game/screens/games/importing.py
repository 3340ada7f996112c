"""Files and pasted text on their way in, a little each frame, so that the page stays alive."""

from binascii import a2b_base64
from collections import deque
from collections.abc import Iterator

from qubic.engine.errors import QubicError
from qubic.engine.notation import pgn
from qubic.game.context import Context
from qubic.game.host import Received
from qubic.game.model.backup import is_backup, read_backup
from qubic.game.model.progress import Progress
from qubic.game.model.transfer import import_games, restore_games
from qubic.game.text import common
from qubic.game.text import games as text

_SECONDS_A_FRAME = 0.05
_MOST_GAMES_A_FRAME = 500


class Importing:
    """Whatever arrives before the last has been read is one import. Each file stands alone."""

    def __init__(self, context: Context) -> None:
        self.finished = False
        self._context = context
        self._waiting: deque[Received | str] = deque()
        self._read = self._added = self._skipped = 0
        self._restorations: list[str] = []
        self._refusals: list[str] = []
        self._steps = self._run()

    @property
    def failed(self) -> bool:
        return bool(self._refusals)

    @property
    def outcome(self) -> str:
        if not self.finished:
            return text.reading(self._read)
        imported = text.imported(self._added, self._skipped) if self._added + self._skipped else ""
        return common.sentences(imported, *self._restorations, *self._refusals)

    def take(self, source: Received | str) -> None:
        self._waiting.append(source)

    def advance(self) -> None:
        now = self._context.host.now
        until, most = now() + _SECONDS_A_FRAME, self._read + _MOST_GAMES_A_FRAME
        for _ in self._steps:
            self._read += 1
            if self._read >= most or now() > until:
                return
        self.finished = True

    def _run(self) -> Iterator[None]:
        several = False
        while self._waiting:
            several |= len(self._waiting) > 1
            source = self._waiting.popleft()
            try:
                written = source if isinstance(source, str) else _decoded(source)
                yield from self._restore(written) if is_backup(written) else self._import(written)
            except QubicError as error:
                name = source.name if several and isinstance(source, Received) else ""
                self._refusals.append(text.refused(str(error), name))

    def _import(self, written: str) -> Iterator[None]:
        records = []
        for record in pgn.read_games(written):
            records.append(record)
            yield
        added = import_games(self._context.library, records)
        self._added += added
        self._skipped += len(records) - added

    def _restore(self, written: str) -> Iterator[None]:
        context, backup, games = self._context, read_backup(written), []
        for game in backup.games:
            games.append(game)
            yield
        self._restorations.append(text.restored(restore_games(context.library, games)))
        Progress(context.store).restore(backup.solved, backup.training)
        context.change(**vars(backup.settings))


def _decoded(file: Received) -> str:
    pgn.check_size(file.size)
    if file.base64 is None:
        raise QubicError(text.FILE_NOT_OPENED)
    return pgn.decode(a2b_base64(file.base64))
