"""A time of day that never steps."""

import time
from collections.abc import Callable


class SteadyTime:
    """The system's time when it was last set, and from there on a monotonic clock."""

    def __init__(self, system_time: Callable[[], float]) -> None:
        self._system_time = system_time
        self.set()

    def set(self) -> None:
        self._offset = self._system_time() - time.monotonic()

    def __call__(self) -> float:
        return self._offset + time.monotonic()
