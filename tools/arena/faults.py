"""How a player lost a game by its conduct."""

from dataclasses import dataclass
from enum import StrEnum

_LONGEST_REMARK = 200


class Kind(StrEnum):
    SYNTAX = "syntax"
    MISSING = "missing"
    """The file has no such function, or a notebook's could not be copied."""
    ERROR = "error"
    ILLEGAL = "illegal"
    TIME = "time"
    MEMORY = "memory"
    EXIT = "exit"
    PROGRAM = "program"
    """Any fault of a `pipe:` or `pbrain:` program."""


@dataclass(frozen=True)
class Frame:
    """A line of the user's code that was running."""

    file: str
    """Its name, without the folder. A notebook's cell goes by its function, as in `choose()`."""
    line: int
    function: str
    code: str


@dataclass(frozen=True)
class Fault:
    """All of its text is safe to print."""

    kind: Kind
    cause: str
    frames: tuple[Frame, ...] = ()
    """The last calls, with the innermost at the end."""
    printed: str = ""
    """The end of what the player printed in this game."""
    loading: bool = False
    """Whether it came before the player was asked for a move."""

    @property
    def place(self) -> str:
        return "".join(f"{frame.file}, line {frame.line}" for frame in self.frames[-1:])

    def __str__(self) -> str:
        """A cell's line is quoted, since a notebook shows no numbers to find it by."""
        if not self.frames:
            return self.cause
        last = self.frames[-1]
        is_quoted = last.file.endswith("()") and last.code != ""
        return f"{self.place}: {self.cause}" + f"\n    {last.code}" * is_quoted


class Forfeit(Exception):
    """Raised in place of a move."""

    def __init__(self, fault: Fault | str) -> None:
        self.fault = Fault(Kind.PROGRAM, fault) if isinstance(fault, str) else fault
        super().__init__(str(fault))


def printable(line: str, longest: int = _LONGEST_REMARK) -> str:
    """Somebody else's line, fit to show in a terminal."""
    return "".join(filter(str.isprintable, line[:longest].replace("\t", " ")))
