"""A user's own function, named as `file.py:function`."""

import importlib.util
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from pathlib import Path
from typing import Any

from qubic.engine.errors import QubicError
from qubic.engine.student.checks import line_of


def names_a_file(text: str) -> bool:
    return ".py:" in text.lower() or text.lower().endswith(".py")


@cache
def load_function(text: str) -> Callable[..., Any]:
    """The function. What it prints goes to standard error, and its faults become `QubicError`."""
    file, _, name = text.rpartition(":")
    if not file or not name.isidentifier():
        raise QubicError(f"Name the function after the file, as in {text.rstrip(':')}:choose.")
    path = Path(file).expanduser().resolve()
    specification = importlib.util.spec_from_file_location(f"user_{path.stem}", path)
    if not path.is_file() or specification is None or specification.loader is None:
        raise QubicError(f"There is no file {file}.")
    module = sys.modules[specification.name] = importlib.util.module_from_spec(specification)
    sys.path.append(str(path.parent))  # so that it can import the files beside it
    _guarded(path, specification.loader.exec_module, module)
    function = getattr(module, name, None)
    if not callable(function):
        raise QubicError(f"{file} has no function {name}.")
    return partial(_guarded, path, function)


def _guarded(path: Path, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        with redirect_stdout(sys.stderr):
            return function(*arguments)
    except (Exception, SystemExit) as error:
        line = line_of(error, str(path))
        where = f"{path.name}, line {line}" if line else path.name
        raise QubicError(f"{where}: {type(error).__name__}: {error}") from error
