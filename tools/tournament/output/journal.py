"""A tournament's games on disk as they end, so that it can be stopped and resumed.

The file is only ever added to. After its heading, each line is one of these:

    {"settings": {...}}
    {"game": {...}, "versions": [X's, O's]}     a version is a digest of a player's code
    {"wrote": "standings.csv", "digest": ...}   so that our files can be told from the teacher's
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from qubic.engine.errors import QubicError
from qubic.tools.arena.entrants import Player
from qubic.tools.arena.faults import Fault, Frame, Kind
from qubic.tools.arena.outsiders import Outsider
from qubic.tools.classroom.user_code import UserFunction
from qubic.tools.tournament.records import Played, Settings
from qubic.tools.tournament.sources import sources

_HEADING = b'{"journal": "qubic tournament", "format": 1}'
_FREE_SETTINGS = ("games", "load_seconds")
"""They change no game that is kept."""
_FLAGS = {"megabytes": "memory"}


class Journal:
    """Raises `QubicError` if the file is something else, or has games under other settings."""

    def __init__(self, path: Path, settings: Settings, players: Mapping[str, Player]) -> None:
        self._path = path
        self._versions = {name: _version(player) for name, player in players.items()}
        self.games: list[Played] = []
        """Those of the players as they are now."""
        self.changed: set[str] = set()
        self.written: dict[str, set[str]] = {}
        """The digests that each of our files has had."""
        self._settings: dict[str, Any] = {}
        self._has_games = False
        content = path.read_bytes() if path.exists() else b""
        if _HEADING.startswith(content):
            path.write_bytes(_HEADING)
        elif not content.startswith(_HEADING):
            raise QubicError(f"{path} is not a tournament's journal. Choose another --out.")
        for line in content.splitlines()[1:]:
            with suppress(
                ValueError, LookupError, TypeError
            ):  # A torn line's game is played again.
                self._read(json.loads(line))
        self.changed -= {name for game in self.games for name in (game.x, game.o)}
        self._adopt(asdict(settings))

    def add_game(self, game: Played) -> None:
        """A file that would not load gets another try: its library may be installed by then."""
        if game.was_played:
            versions = [self._versions[game.x], self._versions[game.o]]
            self._add({"game": asdict(game), "versions": versions})

    def add_file(self, name: str, content: bytes) -> None:
        if not self.wrote(name, content):
            self.written.setdefault(name, set()).add(_digest(content))
            self._add({"wrote": name, "digest": _digest(content)})

    def wrote(self, name: str, content: bytes) -> bool:
        return _digest(content) in self.written.get(name, ())

    def _read(self, entry: dict[str, Any]) -> None:
        if "settings" in entry:
            self._settings = dict(entry["settings"])
        elif "wrote" in entry:
            self.written.setdefault(entry["wrote"], set()).add(entry["digest"])
        else:
            fields, self._has_games = entry["game"], True
            game = Played(**fields | {key: _fault(fields[key]) for key in ("x_fault", "o_fault")})
            versions = zip((game.x, game.o), entry["versions"], strict=True)
            if stale := {name for name, version in versions if version != self._versions.get(name)}:
                self.changed |= stale & self._versions.keys()
            else:
                self.games.append(game)

    def _adopt(self, settings: dict[str, Any]) -> None:
        earlier = [
            f"--{_FLAGS.get(key, key)} {self._settings.get(key)}"
            for key, value in settings.items()
            if key not in _FREE_SETTINGS and value != self._settings.get(key)
        ]
        if earlier and self._has_games:
            raise QubicError(
                f"{self._path.parent} holds games that were played with {' '.join(earlier)}. "
                "Use the same settings to resume, or another --out to start again."
            )
        if earlier:
            self._add({"settings": settings})

    def _add(self, entry: dict[str, Any]) -> None:
        with self._path.open("ab") as file:  # The break comes first, to end a line that was torn.
            file.write(b"\n" + json.dumps(entry).encode())


def _fault(fields: dict[str, Any] | None) -> Fault | None:
    if fields is None:
        return None
    frames = tuple(Frame(**frame) for frame in fields["frames"])
    return replace(Fault(**fields), kind=Kind(fields["kind"]), frames=frames)


def _version(player: Player) -> str:
    """It covers the helpers that a file imports, and what a program's command names."""
    if isinstance(player, UserFunction):
        words, files = [player.name], sources(player.path)
    elif isinstance(player, Outsider):
        words, files = list(player.words), [Path(word) for word in player.words]
    else:
        words, files = [repr(player)], []
    for file in files:
        with suppress(OSError):
            words.append(_digest(file.read_bytes()))
    return _digest(ascii(words).encode())


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
