"""What a student's file defines and imports, found out without running it.

Its text is searched and not parsed, since a file with a syntax error has helpers too.
"""

import re
import sys
from contextlib import suppress
from pathlib import Path

from qubic.engine.errors import QubicError
from qubic.tools.arena.entrants import FUNCTION
from qubic.tools.classroom.user_code import read_source

_IMPORT = re.compile(r"(?:^|[:;])[ \t]*(?:from +(\w+)[\w.]* +import\b|import +([\w., ]+))", re.M)
_DEFINES = re.compile(rf"^(?:def +{FUNCTION}\b|{FUNCTION} *[:=]|from .* as +{FUNCTION}\b)", re.M)
_BORROWS = re.compile(rf"^from .* import .*\b{FUNCTION}\b", re.M)


def defines_function(path: Path) -> bool:
    return bool(_DEFINES.search(text_of(path)))


def has_function(path: Path) -> bool:
    """Its own, or one that it imports."""
    return defines_function(path) or bool(_BORROWS.search(text_of(path)))


def sources(path: Path) -> list[Path]:
    """A player's file, and then the files beside it that it imports, directly or not."""
    found = [path]
    for file in found:
        found += [helper for helper in imported(file, path.parent) if helper not in found]
    return found


def imported(path: Path, folder: Path) -> list[Path]:
    """The other files of that folder, and of its packages, that the file imports."""
    lists = ("".join(statement) for statement in _IMPORT.findall(text_of(path)))
    names = {name for each in lists for name in re.findall(r"(?:^|,) *(\w+)", each)}
    return [
        file
        for name in sorted(names - sys.stdlib_module_names - {"qubic"})
        for file in (folder / f"{name}.py", *sorted((folder / name).rglob("*.py")))
        if file.is_file() and file != path
    ]


def text_of(path: Path) -> str:
    with suppress(OSError, QubicError):  # Loading the file will say what is wrong.
        return read_source(path)
    return ""
