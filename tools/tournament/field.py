"""The entrants that folders, files and players' names stand for, each with a name of its own."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from qubic.engine.errors import QubicError
from qubic.engine.notation.players import COMPUTER_FORMS, COMPUTERS, RUNG
from qubic.engine.notation.text import squeeze
from qubic.tools.arena.entrants import FUNCTION, Entrant
from qubic.tools.arena.faults import printable
from qubic.tools.arena.outsiders import names_a_program
from qubic.tools.arena.peers import PEERS
from qubic.tools.classroom.user_code import UserFunction, names_a_file
from qubic.tools.tournament.submissions import submissions


class Field(NamedTuple):
    entrants: list[Entrant]
    passed_over: list[Path]
    """What the folders hold besides players, such as helper modules and notebooks."""


class _Candidate(NamedTuple):
    player: str | Path
    names: tuple[str, ...]
    """From the shortest to the most exact."""


def gather(arguments: Iterable[str | Path]) -> Field:
    """Each argument is a folder, a file, or any text that `qubic match` takes as a player."""
    candidates: dict[object, _Candidate] = {}
    passed_over: list[Path] = []
    for number, text in enumerate(map(str, arguments)):
        if names_a_program(text):
            candidates[number] = _Candidate(text, (text,))
        elif text and (folder := Path(text).expanduser()).is_dir():
            players, others = submissions(folder)
            if not players:
                raise QubicError(f"The folder {text} has no .py file that could be a player.")
            passed_over += others
            for path in players:
                candidates[path.resolve(), FUNCTION] = _Candidate(path, _file_names(path, FUNCTION))
        elif names_a_file(text):
            file = UserFunction.named(text, FUNCTION)
            names = _file_names(file.path, file.name)
            candidates[file.path.resolve(), file.name] = _Candidate(text, names)
        else:
            _check_name(text)
            candidates[number] = _Candidate(text, (text,))
    found = list(candidates.values())
    named = zip(_distinct([each.names for each in found]), found, strict=True)
    return Field([Entrant(name, each.player) for name, each in named], passed_over)


def _check_name(text: str) -> None:
    """A word that is no player may be a mistyped folder."""
    if squeeze(text.partition(":")[0]) not in (*COMPUTERS, RUNG, *PEERS):
        raise QubicError(
            f"There is no folder or player called {printable(text)}. "
            f"The players are {', '.join((*COMPUTER_FORMS, *PEERS))}."
        )


def _file_names(path: Path, function: str) -> tuple[str, ...]:
    ending = "" if function == FUNCTION else f":{function}"
    in_folder = f"{path.absolute().parent.name}/{path.stem}"
    return tuple(name + ending for name in (path.stem, path.name, in_folder))


def _distinct(choices: list[tuple[str, ...]]) -> Iterator[str]:
    """Each one's first name that no other would take. Failing that, they are numbered."""
    names = [_tidy(each[0]) for each in choices]
    for exactness in (1, 2):
        counts = Counter(names)
        names = [
            _tidy(each[min(exactness, len(each) - 1)]) if counts[name] > 1 else name
            for name, each in zip(names, choices, strict=True)
        ]
    taken: set[str] = set()
    for name in names:
        distinct, number = name, 1
        while distinct in taken:
            distinct = f"{name} ({(number := number + 1)})"
        taken.add(distinct)
        yield distinct


def _tidy(name: str) -> str:
    """macOS may write an accent apart from its letter."""
    return printable(" ".join(unicodedata.normalize("NFC", name).split())) or "unnamed"
