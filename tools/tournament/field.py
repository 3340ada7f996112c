"""The entrants that folders, files and players' names stand for, each with a name of its own."""

import re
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
from qubic.tools.tournament.records import LeftOut
from qubic.tools.tournament.submissions import Submissions, are_students, why_not

_MOODLES_ENDING = re.compile(r"_\d+_assignsubmission_file_?$")
_LONGEST_REASON = 600


class Field(NamedTuple):
    entrants: list[Entrant]
    helpers: list[str]
    """The .py files of a class's folder that only serve others."""
    left_out: list[LeftOut]


class _Candidate(NamedTuple):
    player: str | Path
    names: tuple[str, ...]
    """From the shortest to the most exact."""


def gather(arguments: Iterable[str | Path]) -> Field:
    """Each argument is a folder, a file, or any text that `qubic match` takes as a player."""
    texts = list(map(str, arguments))
    folders = {text: folder for text in texts if (folder := _folder(text))}
    by_student = are_students(list(set(folders.values())))
    candidates: dict[object, _Candidate] = {}
    helpers: list[str] = []
    left_out: list[LeftOut] = []
    for number, text in enumerate(texts):
        if names_a_program(text):
            candidates[number] = _Candidate(text, (text,))
        elif text in folders:
            held = Submissions()
            (held.add_student if by_student else held.add_class)(folders[text])
            if not (held.files or held.students or held.left_out or by_student):
                raise QubicError(f"The folder {text} has no .py file, and no student's folder.")
            players = {path: _file_names(path, FUNCTION) for path in held.files}
            players |= {path: _student_names(folder) for folder, path in held.students.items()}
            for path, names in players.items():
                candidates[path.resolve(), FUNCTION] = _Candidate(path, names)
            helpers += (_tidy(_in_folder(path)) for path in held.helpers)
            for path, reason in held.left_out.items():
                left_out.append(
                    LeftOut(_tidy(_in_folder(path)), printable(reason, _LONGEST_REASON))
                )
        elif names_a_file(text):
            file = UserFunction.named(text, FUNCTION)
            names = _file_names(file.path, file.name)
            candidates[file.path.resolve(), file.name] = _Candidate(text, names)
        else:
            _check_name(text)
            candidates[number] = _Candidate(text, (text,))
    found = list(candidates.values())
    named = zip(_distinct([each.names for each in found]), found, strict=True)
    return Field([Entrant(name, each.player) for name, each in named], helpers, left_out)


def _folder(text: str) -> Path | None:
    """With its own name, even if it was given as `.` or `..`."""
    if text and not names_a_program(text) and (path := Path(text).expanduser()).is_dir():
        return path.resolve() if path.name in ("", "..") else path.absolute()
    return None


def _check_name(text: str) -> None:
    """A word that is no player may be a mistyped folder, or the wrong kind of file."""
    if squeeze(text.partition(":")[0]) in (*COMPUTERS, RUNG, *PEERS):
        return
    if (path := Path(text).expanduser()).is_file():
        raise QubicError(f"{printable(text)} {why_not(path)}")
    raise QubicError(
        f"There is no folder or player called {printable(text)}. "
        f"The players are {', '.join((*COMPUTER_FORMS, *PEERS))}."
    )


def _in_folder(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _student_names(folder: Path) -> tuple[str, ...]:
    return _MOODLES_ENDING.sub("", folder.name), folder.name, _in_folder(folder)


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
