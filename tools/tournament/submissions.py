"""What a folder of students' files holds, found out without running any of them."""

import ast
import sys
import warnings
from contextlib import suppress
from pathlib import Path

from qubic.tools.arena.entrants import FUNCTION

_UNREADABLE = (OSError, SyntaxError, ValueError, RecursionError, MemoryError)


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
        if not (path in imported or path.name.startswith("_")) or _has_function(path)
    ]
    return players, [p for p in paths if p not in players and not p.name.startswith("__")]


def sources(path: Path) -> list[Path]:
    """A player's file, and then the files beside it that it imports, directly or not."""
    found = [path]
    for file in found:
        found += [helper for helper in _imported(file, path.parent) if helper not in found]
    return found


def _imported(path: Path, folder: Path | None = None) -> list[Path]:
    folder, names = folder or path.parent, set()
    for node in _nodes(path):
        if isinstance(node, ast.Import):
            names |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module.partition(".")[0])
    return [
        file
        for name in sorted(names - sys.stdlib_module_names - {"qubic"})
        for file in (folder / f"{name}.py", *sorted((folder / name).rglob("*.py")))
        if file.is_file()
    ]


def _has_function(path: Path) -> bool:
    """A file that can't be parsed is taken at its word."""
    if not (nodes := _nodes(path)):
        with suppress(OSError):
            return f"def {FUNCTION}".encode() in path.read_bytes()
    return any(
        (isinstance(node, ast.FunctionDef) and node.name == FUNCTION and node.col_offset == 0)
        or (isinstance(node, ast.Name) and node.id == FUNCTION and node.col_offset == 0)
        or (isinstance(node, ast.alias) and (node.asname or node.name) == FUNCTION)
        for node in nodes
    )


def _nodes(path: Path) -> list[ast.AST]:
    with suppress(*_UNREADABLE), warnings.catch_warnings(action="ignore"):
        return list(ast.walk(ast.parse(path.read_bytes())))
    return []
