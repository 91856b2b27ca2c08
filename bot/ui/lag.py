"""How late an interaction reaches the bot."""

import math
from collections.abc import Callable


class Lag:
    """Measures an interaction's age by Discord's stamp, however far apart the two clocks are."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._least = math.inf
        self._next_probe = -math.inf

    def arrived(self, stamp: float) -> None:
        # The quickest interaction so far stands for no delay at all.
        self._least = min(self._least, self._now() - stamp)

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
