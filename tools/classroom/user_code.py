"""A user's own function, named as `file.py:function`."""

import re
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache, partial
from inspect import isroutine
from pathlib import Path
from types import ModuleType
from typing import Any

from qubic.engine.errors import QubicError
from qubic.engine.student.checks import line_of

_NOT_USERS = (sysconfig.get_path("stdlib"), Path(__file__).parents[2])
_MOST_NAMED = 6


class NoSuchFunction(QubicError):
    """The file ran, but doesn't define it."""


def read_source(path: Path) -> str:
    """Python itself would refuse UTF-16, which PowerShell's `>` writes."""
    from qubic.game.model.decoding import text_lines  # A notebook's function needs no decoder.

    return "".join(text_lines([path.read_bytes()]))


def names_a_file(text: str) -> bool:
    return ".py:" in text.lower() or text.lower().endswith(".py")


@cache
def is_users(file: str) -> bool:
    """Whether code from this file is neither Python's, an installed library's nor ours."""
    path = Path(file)
    return not (
        file.startswith("<frozen ")
        or {"site-packages", "dist-packages"} & set(path.parts)
        or any(path.is_relative_to(folder) for folder in _NOT_USERS)
    )


@dataclass(frozen=True)
class UserFunction:
    path: Path
    name: str

    @staticmethod
    def named(text: str, default: str | None = None) -> "UserFunction":
        """From `file.py:function`; or with a `default` for the function, from `file.py`."""
        file, _, name = text.rpartition(":")
        if default and text.lower().endswith(".py"):
            file, name = text, default
        if not file or not name.isidentifier():
            raise QubicError(f"Name the function after the file, as in {text.rstrip(':')}:choose.")
        if not (path := Path(file).expanduser().absolute()).is_file():
            raise QubicError(f"There is no file {file}.")
        return UserFunction(path, name)

    @property
    def folder(self) -> Path:
        return self.path.resolve().parent

    def load(self) -> Callable[..., Any]:
        """Run the file afresh, which may raise anything, or `NoSuchFunction`."""
        module = ModuleType("user_" + re.sub(r"\W", "_", self.path.stem))
        module.__file__, sys.modules[module.__name__] = str(self.path), module
        # It can import the files beside it. They come last, so that a random.py shadows nothing.
        if (folder := str(self.folder)) not in sys.path:
            sys.path.append(folder)
        exec(compile(read_source(self.path), self.path, "exec", dont_inherit=True), vars(module))
        function: Callable[..., Any] | None = getattr(module, self.name, None)
        if not callable(function):
            names = sorted(_functions(module, module.__name__), key=lambda n: self.name not in n)
            listed = ", ".join(names[:_MOST_NAMED]) + ", ..." * (len(names) > _MOST_NAMED)
            raise NoSuchFunction(
                f"{self.path.name} has no function {self.name}. It must have that name, and be at "
                f"the top level, outside any class or block. The file has {listed or 'none'}."
            )
        return function


def _functions(owner: object, module: str) -> Iterator[str]:
    """The names of the functions and methods that were written in that module."""
    for name, value in vars(owner).items():
        if isinstance(value, type) and isinstance(owner, ModuleType):
            yield from (f"{name}.{method}" for method in _functions(value, module))
        elif isroutine(value) and getattr(value, "__module__", "") == module and name[:2] != "__":
            yield name


@cache
def load_function(text: str) -> Callable[..., Any]:
    """The function, in this process.

    What it prints goes to standard error, and its faults become `QubicError`.
    """
    named = UserFunction.named(text)
    return partial(_guarded, named.path, _guarded(named.path, named.load))


def _guarded(path: Path, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        with redirect_stdout(sys.stderr):
            return function(*arguments)
    except NoSuchFunction:
        raise
    except (Exception, SystemExit) as error:
        line = line_of(error, str(path))
        where = f"{path.name}, line {line}" if line else path.name
        raise QubicError(f"{where}: {type(error).__name__}: {error}") from error
