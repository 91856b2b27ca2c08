"""Spacing out one message's edits."""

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
        self._not_before = 0.0
        self._edited: list[float] = []
        self._timer: Timer | None = None

    def ready(self) -> bool:
        """If it is not, `on_ready` is called once it is."""
        if self._timer is None and (wait := self._not_before - self._clock.now()) > 0:
            self._timer = self._clock.after(wait, self._waited)
        return self._timer is None

    def renewed(self) -> None:
        """A tap has brought a new token, and with it a new allowance."""
        self.failures, self._edited = 0, []
        self.lift()

    def succeeded(self, *, gap: float, window: float) -> None:
        """Leave `gap` seconds to the next edit, and make no more than BURST in any `window`."""
        now = self._clock.now()
        self.failures, self._edited = 0, [*self._edited, now][-BURST:]
        self._not_before = now + gap
        if len(self._edited) == BURST:
            self._not_before = max(self._not_before, self._edited[0] + window)

    def failed(self) -> None:
        self.failures += 1
        self._not_before = self._clock.now() + min(LONGEST_BACKOFF, 2**self.failures)

    def lift(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._not_before = None, 0.0

    def _waited(self) -> None:
        self.lift()
        self._on_ready()
