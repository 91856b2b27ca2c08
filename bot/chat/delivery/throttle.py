"""Spacing out one message's edits."""

import math
from collections.abc import Callable

from bot.tables.clock import Clock, Timer

LONGEST_BACKOFF = 60.0
BURST = 4
"""Edits by one token in a window. Discord allows about five in two seconds."""


class Throttle:
    """Holds the next edit back after a success, and for ever longer after each failure."""

    def __init__(self, clock: Clock, on_ready: Callable[[], None]) -> None:
        self.failures = 0
        self._clock, self._on_ready = clock, on_ready
        self._not_before = self._timer_due = 0.0
        self._last_edit = -math.inf
        self._edited: list[float] = []
        self._timer: Timer | None = None

    def ready(self, trail: float = 0.0) -> bool:
        """If it is not, `on_ready` is called once it is.

        A change within `trail` seconds of the last edit waits to share the edit of a later one,
        for up to `trail` seconds.
        """
        now = self._clock.now()
        due = max(self._not_before, now + trail if now < self._last_edit + trail else now)
        if self._timer and due < self._timer_due:
            self._timer.cancel()
            self._timer = None
        if self._timer is None and due > now:
            self._timer, self._timer_due = self._clock.after(due - now, self._waited), due
        return self._timer is None

    def renewed(self) -> None:
        """A tap has brought a new token, and with it a new allowance."""
        self.failures, self._edited = 0, []
        self.lift()

    def succeeded(self, *, gap: float, window: float) -> None:
        """Leave `gap` seconds to the next edit, and make no more than BURST in any `window`."""
        now = self._clock.now()
        self.failures, self._edited = 0, [*self._edited, now][-BURST:]
        self._last_edit, self._not_before = now, now + gap
        if len(self._edited) == BURST:
            self._not_before = max(self._not_before, self._edited[0] + window)

    def failed(self) -> None:
        self.failures += 1
        self._not_before = self._clock.now() + min(LONGEST_BACKOFF, 2**self.failures)

    def lift(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._not_before, self._last_edit = None, 0.0, -math.inf

    def _waited(self) -> None:
        self.lift()
        self._on_ready()
