"""Files and pasted text on their way in, a little each frame, so that the page stays alive."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from qubic.engine.errors import QubicError
from qubic.engine.notation.reader import read
from qubic.engine.notation.record import GameRecord
from qubic.game.context import Context
from qubic.game.host import Received
from qubic.game.model.backup import is_backup, may_be_backup, read_backup
from qubic.game.model.incoming import Batch, lines_of
from qubic.game.model.progress import Progress
from qubic.game.model.transfer import import_games, restore_games
from qubic.game.text import common
from qubic.game.text import games as text

_SECONDS_A_FRAME = 0.05
_MOST_GAMES_A_FRAME = 500
_LINES_OF_A_BEGINNING = 100


class Importing:
    """Whatever arrives before the last has been read is one import. Each file stands alone."""

    def __init__(self, context: Context) -> None:
        self.finished = False
        self.asking: Batch | None = None
        """The file about which the player must decide before the import goes on."""
        self._context = context
        self._waiting: deque[Received] = deque()
        self._read = self._added = self._skipped = self._left_out = 0
        self._last: GameRecord | None = None
        self._declined = False
        self._notes: list[str] = []
        self._refusals: list[str] = []
        self._steps = self._run()

    @property
    def busy(self) -> bool:
        return not (self.finished or self.asking)

    @property
    def failed(self) -> bool:
        return bool(self._refusals)

    @property
    def only_game(self) -> GameRecord | None:
        """The game that came, if only one did."""
        return self._last if self.finished and self._added + self._skipped == 1 else None

    @property
    def outcome(self) -> str:
        if not self.finished:
            return text.reading(self._read)
        imported = text.imported(self._added, self._skipped) if self._added + self._skipped else ""
        left_out = text.left_out(self._left_out) if self._left_out else ""
        return common.sentences(imported, left_out, *self._notes, *self._refusals)

    def take(self, source: Received) -> None:
        """It takes the place of a file that the player is being asked about."""
        self._waiting.append(source)
        if self.asking:
            self.decline()

    def answer(self, reading: GameRecord) -> None:
        assert self.asking
        self.asking.answer(reading)
        self.asking = None

    def accept(self) -> None:
        self.asking = None

    def decline(self) -> None:
        self.asking, self._declined = None, True

    def advance(self) -> None:
        now = self._context.host.now
        until, most = now() + _SECONDS_A_FRAME, self._read + _MOST_GAMES_A_FRAME
        for _ in self._steps:
            if self.asking or self._read >= most or now() > until:
                return
        self.finished = True

    def _run(self) -> Iterator[None]:
        several = False
        while self._waiting:
            several |= len(self._waiting) > 1
            source = self._waiting.popleft()
            name = source.name if several else ""
            try:
                yield from self._take_in(lines_of(source), name)
            except QubicError as error:
                self._refusals.append(text.refused(str(error), name))

    def _take_in(self, lines: Iterator[str], name: str) -> Iterator[None]:
        beginning = list(islice(lines, _LINES_OF_A_BEGINNING))
        if may_be_backup("".join(beginning)):
            beginning += lines
            if is_backup(whole := "".join(beginning)):
                return self._restore(whole)
        return self._import(chain(beginning, lines), name)

    def _import(self, lines: Iterable[str], name: str) -> Iterator[None]:
        batch, self._declined = Batch(name), False
        for entry in read(lines):
            batch.add(entry)
            self._read += 1
            yield
        while batch.question and not self._declined:
            self.asking = batch
            yield
        if listed := not self._declined and _needs_a_look(batch):
            self.asking = batch
            yield
        if self._declined or not batch.games:
            self._refusals.append(text.refused(next(iter(batch.faults), ""), name))
            return
        added = import_games(self._context.library, batch.games)
        self._added += added
        self._skipped += len(batch.games) - added
        self._left_out += len(batch.faults)
        self._last = batch.games[-1]
        if batch.warnings and not listed:
            self._notes.append(text.in_file(name, batch.warnings[0]))

    def _restore(self, written: str) -> Iterator[None]:
        context, backup, games = self._context, read_backup(written), []
        for game in backup.games:
            games.append(game)
            self._read += 1
            yield
        self._notes.append(text.restored(restore_games(context.library, games)))
        Progress(context.store).restore(backup.solved, backup.training)
        context.change(**vars(backup.settings))


def _needs_a_look(batch: Batch) -> bool:
    """A lone fault with nothing to import, or a lone harmless warning, is told in the outcome."""
    if not batch.games:
        return len(batch.faults) > 1
    return bool(batch.faults or batch.doubted or len(batch.warnings) > 1)
