"""Who handed in what: a class has a file for each student, or a folder for each."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from qubic.tools.tournament.records import JOURNAL, RESULT_FILES
from qubic.tools.tournament.sources import defines_function, has_function, imported, text_of

_AGENT = "agent.py"
_DEEPEST = 4
"""The levels of a student's folder that are searched."""
_TEST = re.compile(r"(?i)tests?(_.*)?|.*_test")
_NOT_HANDED_IN = ("pyvenv.cfg", "conda-meta", JOURNAL)
"""A folder with one of these is an environment, or has a tournament's results."""
_ADVICE = {
    ".ipynb": "is a notebook. Export it as a .py file.",
    **dict.fromkeys((".zip", ".gz", ".tgz", ".tar", ".7z", ".rar"), "is an archive. Unpack it."),
}


@dataclass
class Submissions:
    files: list[Path] = field(default_factory=list)
    """The players that go by their file's name."""
    students: dict[Path, Path] = field(default_factory=dict)
    """Each student's folder, and the file in it that plays."""
    helpers: list[Path] = field(default_factory=list)
    left_out: dict[Path, str] = field(default_factory=dict)
    """What can't play, and why."""

    def add_class(self, folder: Path) -> None:
        """Its .py files play. So do its subfolders, if more of them hold an agent than it does."""
        paths = sorted(filter(_is_handed_in, folder.iterdir()))
        code = [path for path in paths if _is_code(path)]
        used, text = _used(code), "\n".join(map(text_of, code))
        helpers = [p for p in code if (p in used or p.name[0] == "_") and not has_function(p)]
        players = [path for path in code if path not in helpers]
        self.files += players
        self.helpers += helpers
        packages = {folder / path.relative_to(folder).parts[0] for path in used}
        others = [path for path in paths if path not in code and path not in packages]
        has_students = not players or sum(_agents(path) > 0 for path in others) > len(players)
        for path in others:
            if has_students and path.is_dir():
                self.add_student(path)
            elif not re.search(rf"""["'/]{re.escape(path.name)}["'/]""", text):  # an agent's data
                self.left_out[path] = f"It {why_not(path)}"

    def add_student(self, folder: Path) -> None:
        """The likeliest file plays, even without `choose`: its report then says what is missing."""
        if not _is_handed_in(folder):
            return
        files = list(_files_within(folder))
        code = [path for path in files if _is_code(path)]
        used = _used(code)
        doubts = {path: _doubts(path, used) for path in code}
        least = min(doubts.values(), default=None)
        match [path for path in code if doubts[path] == least]:
            case [agent]:
                self.students[folder] = agent
            case [one, other, *_]:
                both = f"{one.relative_to(folder)} or {other.relative_to(folder)}"
                self.left_out[folder] = f"Its agent could be {both}. Call just one {_AGENT}."
            case _:
                nearest = sorted(files, key=lambda path: path.suffix.lower() not in _ADVICE)[:1]
                self.left_out[folder] = "It has no .py file." + "".join(
                    f" {path.name} {why_not(path)}" for path in nearest
                )


def are_students(folders: Sequence[Path]) -> bool:
    """Whether these are as from `class/*/`: several, of which most hold no more than one agent."""
    folders = list(filter(_is_handed_in, folders))
    return len(folders) > 1 and 2 * sum(_agents(each) <= 1 for each in folders) > len(folders)


def why_not(path: Path) -> str:
    """Why something other than a .py file is no player: the rest of a sentence about it."""
    if path.is_dir():
        return "is a folder among files. Put its agent beside them."
    if ".py." in path.name.lower() and path.suffix.lower() not in _ADVICE:
        return "doesn't end in .py. Rename it."
    return _ADVICE.get(path.suffix.lower(), "is not a .py file.")


def _doubts(path: Path, used: set[Path]) -> tuple[int, ...]:
    """The reasons to think that a file is not its student's agent, the weightiest first."""
    is_named = path.name.lower() == _AGENT
    is_able = has_function(path) if is_named else defines_function(path)
    return (
        bool(_TEST.fullmatch(path.stem)),
        not is_able,
        not is_named,
        path in used,
        len(path.parts),
    )


def _used(code: list[Path]) -> set[Path]:
    """What these files import. A test imports the agent, which doesn't make that a helper."""
    users = (path for path in code if not _TEST.fullmatch(path.stem))
    return {helper for path in users for helper in imported(path, path.parent)}


def _agents(folder: Path) -> int:
    return sum(map(defines_function, filter(_is_code, _files_within(folder))))


def _files_within(folder: Path) -> Iterator[Path]:
    for name, folders, files in os.walk(folder):
        is_deepest = len((here := Path(name)).relative_to(folder).parts) + 1 == _DEEPEST
        folders[:] = [] if is_deepest else sorted(f for f in folders if _is_handed_in(here / f))
        yield from filter(_is_handed_in, (here / file for file in sorted(files)))


def _is_code(path: Path) -> bool:
    return path.suffix.lower() == ".py" and not path.is_dir()


def _is_handed_in(path: Path) -> bool:
    """Neither hidden nor made by a tool, as `__pycache__`, `__MACOSX` and our results are."""
    if path.name.startswith("__"):
        return _is_code(path) and has_function(path)
    return not (
        path.name.startswith(".")
        or path.name in RESULT_FILES
        or any(os.access(path / mark, os.F_OK) for mark in _NOT_HANDED_IN)
    )
