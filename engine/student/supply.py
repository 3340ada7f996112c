"""A student's function takes a `qubic.Game`, which stands above the engine, and so is handed in."""

from collections.abc import Callable
from typing import ClassVar

from qubic.engine.rules.position import Position


class PublicGames:
    at: ClassVar[Callable[[Position], object]]
    """Set by `qubic/__init__.py`."""
