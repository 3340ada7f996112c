"""A user's function inside its process: loaded afresh for each game, and its faults explained."""

import os
import pickle
import random
import re
import reprlib
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterable
from importlib import import_module
from itertools import groupby
from numbers import Integral
from types import FrameType
from typing import Any

from qubic.engine.errors import IllegalMoveError, QubicError
from qubic.engine.notation.moves import move_name, parse_move
from qubic.engine.rules.position import Position
from qubic.public import Choice, game_at
from qubic.tools.arena.faults import Kind
from qubic.tools.arena.seat.protocol import MOST_CALLS, Call, Shipped
from qubic.tools.arena.terms import Terms
from qubic.tools.classroom.user_code import NoSuchFunction, UserFunction, is_users

_LONGEST_MOVE = 100
_LONGEST_MESSAGE = 300
_NOT_UTF_8 = re.compile(r"source code .* null bytes|\(unicode error\) 'utf-8'")


class Misplay(Exception):
    def __init__(self, kind: Kind, cause: str, calls: Iterable[Call] = ()) -> None:
        self.kind, self.cause, self.calls = kind, cause[:_LONGEST_MESSAGE], list(calls)


class UsersPlayer:
    def __init__(self) -> None:
        self._function: Callable[..., Any] | None = None
        self._frame: FrameType | None = None
        self._modules = set(sys.modules)
        self._megabytes = 0

    def load(self, player: UserFunction | Shipped, seed: int, terms: Terms) -> None:
        sys.dont_write_bytecode = True  # A folder of submissions stays as it was handed in.
        self._megabytes = terms.megabytes
        _limit_memory(terms.megabytes)
        had_numpy = "numpy" in sys.modules
        _seed(seed)
        if isinstance(player, Shipped):
            self._function = _unpacked(player)
        else:
            if terms.in_own_folder:
                os.chdir(player.folder)
            self._function = player.load()
        if "numpy" in sys.modules and not had_numpy:  # It ran before numpy could be seeded.
            self.forget()
            self.load(player, seed, terms)

    def forget(self) -> None:
        """Drop the user's modules, so that no game depends on the last. Libraries stay loaded."""
        self._function = self._frame = None
        added = sys.modules.keys() - self._modules
        own = {name for name in added if "." not in name and _is_users(sys.modules[name])}
        for name in added:
            if name.partition(".")[0] in own:
                del sys.modules[name]

    def move(self, position: Position) -> int:
        assert self._function
        game = game_at(position)
        sys.setprofile(self._catch_frame)
        answer = self._function(game)
        sys.setprofile(None)
        try:
            if len(text := str(answer)) > _LONGEST_MOVE:
                raise ValueError
            return parse_move(position, text)
        except ValueError as error:
            reason = _why_no_move(answer, error, position)
            calls = [_call(self._frame, self._frame.f_lineno)] if self._frame else []
            raise Misplay(Kind.ILLEGAL, f"It returned {_shown(answer)}. {reason}", calls) from None

    def explain(self, error: BaseException) -> Misplay:
        _limit_memory(None)
        if isinstance(error, NoSuchFunction):
            return Misplay(Kind.MISSING, str(error))
        steps = (_call(frame, line) for frame, line in traceback.walk_tb(error.__traceback__))
        calls = deque((call for call, _ in groupby(steps) if is_users(call.file)), MOST_CALLS)
        if not calls and (code := getattr(self._function, "__code__", None)):  # wrong parameters
            calls.append(Call(code.co_filename, code.co_firstlineno, code.co_name))
        kind, cause = Kind.ERROR, f"{type(error).__name__}: {_message(error)}".removesuffix(": ")
        if isinstance(error, SyntaxError):
            kind, cause = Kind.SYNTAX, f"{type(error).__name__}: {error.msg}"
            if error.filename and error.lineno:
                calls.append(Call(str(error.filename), error.lineno, "<module>"))
        elif isinstance(error, MemoryError):
            kind, cause = Kind.MEMORY, f"It needed more than {self._megabytes:,} MB of memory."
        elif isinstance(error, SystemExit):
            kind, cause = Kind.EXIT, f"It called exit({', '.join(map(_shown, error.args))})."
        elif isinstance(error, EOFError):
            cause += ". There is nobody to answer input()."
        if isinstance(error, SyntaxError | ValueError) and _NOT_UTF_8.search(cause):
            cause += ". Save the file, and those that it imports, as UTF-8."
        return Misplay(kind, cause, reversed(calls))

    def _catch_frame(self, frame: FrameType, event: str, argument: object) -> None:
        """Keep the function's frame, which will know the line that returned. This runs once."""
        if event == "call":
            self._frame = frame
            sys.setprofile(None)


def _unpacked(player: Shipped) -> Callable[..., Any]:
    sys.path += [folder for folder in player.import_path if folder not in sys.path]
    try:
        function: Callable[..., Any] = pickle.loads(player.pickled)
    except MemoryError:
        raise
    except Exception as error:
        raise Misplay(Kind.MISSING, Shipped.refusal(player.name, error)) from None
    return function


def _why_no_move(answer: object, error: ValueError, position: Position) -> str:
    if answer is None:
        return "Every path through the function must return a move."
    is_plain = isinstance(answer, str | Integral) and not isinstance(answer, bool)
    if is_plain or isinstance(error, IllegalMoveError):
        return str(error) if isinstance(error, QubicError) else "That is no move."
    example = move_name(position.board, position.legal_moves()[0])
    return (
        f"That is of type {type(answer).__name__}. It must return only the move, such as "
        f"{example!r}{': add .move' * isinstance(answer, Choice)}."
    )


def _is_users(module: object) -> bool:
    names = getattr(module, "__dict__", {})
    places = [names["__file__"]] if names.get("__file__") else names.get("__path__", ())
    return any(map(is_users, places))


def _call(frame: FrameType, line: int | None) -> Call:
    return Call(frame.f_code.co_filename, line or 0, frame.f_code.co_name)


def _shown(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:
        return "a number of thousands of digits"


def _message(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def _seed(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        import_module("numpy.random").seed(seed)


def _limit_memory(megabytes: int | None) -> None:
    """Linux refuses the allocation itself. Elsewhere, the seat notices it a moment later."""
    if sys.platform == "linux":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        wanted = most if megabytes is None else megabytes << 20
        resource.setrlimit(resource.RLIMIT_DATA, (wanted if most < 0 else min(wanted, most), most))
