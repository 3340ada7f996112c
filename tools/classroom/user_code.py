"""A user's own function, named as `file.py:function`."""

import re
import sys
import sysconfig
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from qubic.engine.errors import QubicError
from qubic.engine.student.checks import line_of

_NOT_USERS = (sysconfig.get_path("stdlib"), Path(__file__).parents[2])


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

    def load(self) -> Callable[..., Any] | None:
        """Run the file afresh, which may raise anything. None if it lacks the function."""
        module = ModuleType("user_" + re.sub(r"\W", "_", self.path.stem))
        module.__file__, sys.modules[module.__name__] = str(self.path), module
        # It can import the files beside it. They come last, so that a random.py shadows nothing.
        if (folder := str(self.path.resolve().parent)) not in sys.path:
            sys.path.append(folder)
        exec(compile(self.path.read_bytes(), self.path, "exec", dont_inherit=True), vars(module))
        function = getattr(module, self.name, None)
        return function if callable(function) else None


@cache
def load_function(text: str) -> Callable[..., Any]:
    """The function, in this process.

    What it prints goes to standard error, and its faults become `QubicError`.
    """
    named = UserFunction.named(text)
    if (function := _guarded(named.path, named.load)) is None:
        raise QubicError(f"{text.rpartition(':')[0]} has no function {named.name}.")
    return partial(_guarded, named.path, function)


def _guarded(path: Path, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        with redirect_stdout(sys.stderr):
            return function(*arguments)
    except (Exception, SystemExit) as error:
        line = line_of(error, str(path))
        where = f"{path.name}, line {line}" if line else path.name
        raise QubicError(f"{where}: {type(error).__name__}: {error}") from error
