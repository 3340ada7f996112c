"""What a seat and its occupant say to each other, a line at a time.

A request is a pickle: `Begin`, the `Moves` so far, `Finish` or `PlayOut`. The reply is an object
in JSON, since nothing is unpickled that a user's code could have written:

    to the start    {"pid": 123}
    to Begin        {}
    to Moves        {"move": 17}
    to Finish       {"tidy": true}
    to PlayOut      {"moves": [17, 3]}
    to any          {"kind": "error", "cause": "ZeroDivisionError: division by zero"}

Before a fault come the calls that led to it, innermost first. They are in the form of Python's
faulthandler, which writes them for an occupant that has crashed or is stuck.
"""

import base64
import pickle
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from qubic.engine.agents.match import Fixture
from qubic.engine.budget import Limits
from qubic.engine.rules.board import Board
from qubic.tools.arena.terms import Terms
from qubic.tools.classroom.user_code import UserFunction

MOST_CALLS = 8

_CALL = re.compile(r'File "(.*)", line (\d+) in (.*)')
_ESCAPE = re.compile(r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5})")


@dataclass(frozen=True)
class Shipped:
    """A function that has no file to be loaded from, such as one in a notebook."""

    name: str
    pickled: bytes
    import_path: tuple[str, ...]

    @staticmethod
    def refusal(name: str, error: Exception) -> str:
        return (
            f"{name} uses something that can't be copied to its own process. Make that inside the "
            f"function, or put the agent in a .py file. {type(error).__name__}: {error}"
        )


@dataclass(frozen=True)
class Begin:
    player: str | UserFunction | Shipped
    board: Board
    terms: Terms
    seed: int


class Finish:
    """The game is over."""


@dataclass(frozen=True)
class PlayOut:
    """A whole game between two of our own players, which need no referee."""

    fixture: Fixture
    a: tuple[str, Limits]
    b: tuple[str, Limits]


Moves = tuple[int, ...]
"""All of them, from the empty board."""
Request = Begin | Moves | Finish | PlayOut


class Call(NamedTuple):
    file: str
    line: int
    function: str

    def __str__(self) -> str:
        text = f'File "{self.file}", line {self.line} in {self.function}'
        return re.sub("[^ -~]+", lambda odd: odd[0].encode("unicode_escape").decode(), text)


def read_calls(lines: Iterable[str]) -> list[Call]:
    plain = (_ESCAPE.sub(lambda code: chr(int(code[0][2:], 16)), line) for line in lines)
    return [Call(call[1], int(call[2]), call[3]) for call in map(_CALL.match, plain) if call]


def write_request(request: Request) -> str:
    return base64.b64encode(pickle.dumps(request)).decode() + "\n"


def read_request(line: bytes) -> Request:
    request: Request = pickle.loads(base64.b64decode(line))
    return request
