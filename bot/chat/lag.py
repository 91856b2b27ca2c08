"""How late an interaction reaches the bot."""

import math

from bot.tables.clock import Clock

WORTH_SHOWING = 5.0
"""Seconds between the two clocks from which countdowns follow Discord's."""


class Lag:
    """Measures an interaction's age by Discord's stamp, however far apart the two clocks are."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._now = clock, clock.now
        self._least = math.inf
        self._next_probe = -math.inf

    def arrived(self, stamp: float) -> None:
        # The quickest interaction so far stands for no delay at all.
        if self._now() - stamp < self._least:
            self.reset(stamp)

    def age(self, stamp: float) -> float:
        return self._now() - stamp - self._least

    def should_probe(self) -> bool:
        """True once a second: answer one that seems too old, in case a clock has been set."""
        if (now := self._now()) < self._next_probe:
            return False
        self._next_probe = now + 1
        return True

    def reset(self, stamp: float) -> None:
        """This interaction has proved fresh, whatever its age seemed."""
        self._least = self._now() - stamp
        self._clock.skew = round(-self._least) if abs(self._least) > WORTH_SHOWING else 0.0
