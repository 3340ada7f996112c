"""The time played."""

from collections.abc import Callable


class Stopwatch:
    """Adds up the stretches of time during which it runs."""

    def __init__(self, now: Callable[[], float], seconds: float = 0) -> None:
        self._now = now
        self._banked = seconds
        self._started: float | None = None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._started is None else self._now() - self._started)

    @property
    def until_next_second(self) -> float | None:
        """How long until the whole seconds change, or None when stopped."""
        return None if self._started is None else 1 - self.seconds % 1

    def run(self, running: bool) -> None:
        self._banked = self.seconds
        self._started = self._now() if running else None

    def reach(self, seconds: float) -> None:
        """Move on to `seconds`, if it is behind."""
        self._banked += max(0, seconds - self.seconds)
