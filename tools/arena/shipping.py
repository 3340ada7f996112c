"""Copies a function that has no file, with all that it uses, for a process of its own."""

import io
import marshal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache, singledispatch
from pkgutil import resolve_name
from types import CodeType, FunctionType
from typing import Any, NewType, cast

import cloudpickle

from qubic.engine.errors import QubicError
from qubic.tools.arena.seat.protocol import Shipped

_CACHED = type(cache(len))
_DISPATCHER = cast(FunctionType, singledispatch(len)).__code__


def shipped(name: str, function: Callable[..., Any]) -> Shipped:
    try:
        _Pickler(pickled := io.BytesIO()).dump(function)
    except Exception as error:
        raise QubicError(Shipped.refusal(name, error)) from None
    return Shipped(name, pickled.getvalue(), tuple(map(str, sys.path)))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle copies a cell's functions and classes, but not what the cases below make."""

    def reducer_override(self, value: Any) -> object:
        kind = type(value)
        if kind is CodeType:  # It would drop the file's name, by which lines are found.
            return marshal.loads, (marshal.dumps(value),)
        if kind is cached_property:
            return cached_property, (value.func,), {"attrname": value.attrname}
        if kind is NewType and not _is_importable(value):
            return NewType, (value.__name__, value.__supertype__)
        if kind is _CACHED and not _is_importable(value):
            return _cached, (value.__wrapped__, value.cache_parameters()), vars(value)
        if kind is FunctionType and value.__code__ is _DISPATCHER and not _is_importable(value):
            return singledispatch, (value.__wrapped__,), dict(value.registry), None, None, _register
        return super().reducer_override(value)


def _is_importable(value: Any) -> bool:
    """Whether another process would find it by its name."""
    with suppress(ImportError, AttributeError, ValueError):
        module = value.__module__
        return module != "__main__" and resolve_name(f"{module}:{value.__qualname__}") is value
    return False


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _register(dispatcher: Any, functions: dict[type, Callable[..., Any]]) -> None:
    for kind, function in functions.items():
        dispatcher.register(kind, function)
