"""What a folder of students' files holds, found out without running any of them.

Their text is searched and not parsed, since a file with a syntax error has helpers too.
"""

import re
import sys
from contextlib import suppress
from pathlib import Path

from qubic.tools.arena.entrants import FUNCTION

_IMPORT = re.compile(r"(?:^|[:;])[ \t]*(?:from +(\w+)[\w.]* +import\b|import +([\w., ]+))", re.M)
_HAS_FUNCTION = re.compile(rf"^(?:def +|from .* import .*\b)?{FUNCTION}\b", re.M)


def submissions(folder: Path) -> tuple[list[Path], list[Path]]:
    """The players, and all else that is neither hidden nor Python's own, such as `__init__.py`.

    A file without `choose` is a helper if another imports it, or its name starts with `_`.
    Otherwise it is a player, so that its author is told what is missing.
    """
    paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    files = [path for path in paths if path.suffix.lower() == ".py" and not path.is_dir()]
    imported = {helper for path in files for helper in _imported(path) if helper != path}
    players = [
        path
        for path in files
        if not (path in imported or path.name.startswith("_")) or _HAS_FUNCTION.search(_text(path))
    ]
    return players, [p for p in paths if p not in players and not p.name.startswith("__")]


def sources(path: Path) -> list[Path]:
    """A player's file, and then the files beside it that it imports, directly or not."""
    found = [path]
    for file in found:
        found += [helper for helper in _imported(file, path.parent) if helper not in found]
    return found


def _imported(path: Path, folder: Path | None = None) -> list[Path]:
    folder = folder or path.parent
    lists = ("".join(statement) for statement in _IMPORT.findall(_text(path)))
    names = {name for each in lists for name in re.findall(r"(?:^|,) *(\w+)", each)}
    return [
        file
        for name in sorted(names - sys.stdlib_module_names - {"qubic"})
        for file in (folder / f"{name}.py", *sorted((folder / name).rglob("*.py")))
        if file.is_file()
    ]


def _text(path: Path) -> str:
    with suppress(OSError):  # Loading the file will say what is wrong.
        return path.read_text("utf-8-sig", "replace")
    return ""
