"""What Python can pass and a command line can't: an argument of the wrong type, or numpy's."""

from collections.abc import Iterable
from numbers import Integral, Real
from os import PathLike, fspath

from qubic.engine.budget import Limits
from qubic.engine.errors import QubicError, excerpt
from qubic.tools.classroom.student import Code


def wrong(name: str, wanted: str, given: object) -> QubicError:
    return QubicError(f"{name} must be {wanted}, not {excerpt(repr(given))}.")


def text(name: str, given: object, example: str) -> str:
    if not isinstance(given, str):
        raise wrong(name, f'text, such as "{example}"', given)
    return given


def whole(name: str, given: object, allowed: range | None = None) -> int:
    if isinstance(given, bool) or not isinstance(given, Integral):
        raise wrong(name, "a whole number", given)
    if allowed and int(given) not in allowed:
        raise wrong(name, f"from {allowed[0]:,} to {allowed[-1]:,}", given)
    return int(given)


def number(name: str, given: object) -> float:
    if isinstance(given, bool) or not isinstance(given, Real):
        raise wrong(name, "a number", given)
    return float(given)


def limits(seconds: object, nodes: object, depth: object = None) -> Limits:
    return Limits(
        None if seconds is None else number("seconds", seconds),
        None if nodes is None else whole("nodes", nodes),
        None if depth is None else whole("depth", depth),
    )


def code(name: str, given: object) -> Code:
    if isinstance(given, PathLike):
        return str(fspath(given))
    if not (isinstance(given, str) or callable(given)):
        raise wrong(name, "a name, or a function without its brackets", given)
    return given


def several(given: object) -> list[object]:
    """One needs no list around it."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
