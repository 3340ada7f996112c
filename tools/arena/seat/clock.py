"""A player's time, which runs no faster when the machine is busy."""

import sys

import psutil

TICK = 0.05


class Clock:
    """Counts the time in which a process computes or sleeps, but not its waits for a core."""

    def __init__(self, process: psutil.Process) -> None:
        self._process = process
        self._computed = self._processor_seconds()
        self.seconds = 0.0

    def tick(self) -> None:
        """Call it after each wait of `TICK` seconds."""
        earlier, self._computed = self._computed, self._processor_seconds()
        computed = self._computed - earlier
        if sys.platform == "linux":
            is_idle = self._process.status() not in (
                psutil.STATUS_RUNNING,
                psutil.STATUS_DISK_SLEEP,
            )
        else:  # Other systems call a sleeping process running.
            is_idle = not computed
        self.seconds += max(computed, TICK) if is_idle else computed

    def _processor_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system
