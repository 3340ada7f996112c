"""The folder of a tournament's results. It replaces only files that it wrote and nobody changed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from qubic.engine.errors import QubicError
from qubic.tools.tournament.output.games import Games
from qubic.tools.tournament.output.journal import Journal
from qubic.tools.tournament.output.page import page
from qubic.tools.tournament.output.report import report
from qubic.tools.tournament.output.tables import cross_table, standings_table
from qubic.tools.tournament.play import Tournament
from qubic.tools.tournament.records import (
    CROSS_TABLE,
    GAMES,
    JOURNAL,
    PAGE,
    REPORTS,
    STANDINGS,
    Results,
)

_LOCK, _DRAFT = ".qubic-lock", ".qubic-draft"
_LONGEST_STEM = 56
"""At four bytes a character, that is within every system's 255."""
_DEVICE = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\w")
"""Windows takes a file of such a name for a device."""


class Folder:
    def __init__(self, path: Path, tournament: Tournament) -> None:
        self._path = path
        self._reports = dict(_report_files(sorted(tournament.players)))
        self._names = [PAGE, STANDINGS, CROSS_TABLE, GAMES, *self._reports.values()]
        self.journal = Journal(path / JOURNAL, tournament.settings, tournament.players)
        self._check()

    def write(self, results: Results, site: str) -> None:
        """`site` is the address at which the games open."""
        self._check()
        games, by_player = Games(results, site), results.games_by_player()
        # By the byte-order mark, Excel knows that the names are in UTF-8.
        self._put(STANDINGS, standings_table(results).csv().encode("utf-8-sig"))
        self._put(CROSS_TABLE, cross_table(results).csv().encode("utf-8-sig"))
        self._put(GAMES, games.pgn().encode())
        self._put(PAGE, page(results, games).encode())
        for standing in results.standings:
            text = report(standing, by_player[standing.name], results, games)
            self._put(self._reports[standing.name], text.encode())
        for name in self.journal.written.keys() - self._names:  # of players who have left
            if (self._path / name).parent == self._path / REPORTS and self._is_ours(name):
                (self._path / name).unlink()

    def _check(self) -> None:
        if (reports := self._path / REPORTS).is_file():
            raise QubicError(f"{reports} is in the way. Move it, or choose another --out.")
        there = (name for name in self._names if (self._path / name).exists())
        if theirs := [name for name in there if not self._is_ours(name)]:
            it_is, it = ("it is", "it") if len(theirs) == 1 else ("they are", "them")
            raise QubicError(
                f"In {self._path}, {', '.join(theirs)} would be replaced, but {it_is} not as a "
                f"tournament wrote {it}. Move {it}, or choose another --out."
            )

    def _is_ours(self, name: str) -> bool:
        path = self._path / name
        return path.is_file() and self.journal.wrote(name, path.read_bytes())

    def _put(self, name: str, content: bytes) -> None:
        """In this order, a stop at any moment leaves a whole file that the journal knows."""
        self.journal.add_file(name, content)
        (self._path / name).parent.mkdir(exist_ok=True)
        (self._path / _DRAFT).write_bytes(content)
        (self._path / _DRAFT).replace(self._path / name)


@contextmanager
def opened(path: Path, tournament: Tournament) -> Iterator[Folder]:
    """The folder, which is made if need be, and which no other tournament can open meanwhile."""
    if path.is_file():
        raise QubicError(f"{path} is a file. --out takes a folder.")
    path.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(path / _LOCK).acquire(blocking=False)
    except Timeout:
        raise QubicError(f"Another tournament is running in {path}.") from None
    with held:
        yield Folder(path, tournament)


def _report_files(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Names that are safe on any system, and differ by more than their case."""
    taken: set[str] = set()
    for name in names:
        stem = re.sub(r"[^\w-]+", "_", name)[:_LONGEST_STEM].strip("_-") or "player"
        file, number = f"{stem}_" if _DEVICE.fullmatch(stem) else stem, 1
        while file.casefold() in taken:
            file = f"{stem}-{(number := number + 1)}"
        taken.add(file.casefold())
        yield name, f"{REPORTS}/{file}.txt"
