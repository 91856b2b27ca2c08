"""How busy the bot is, and what boards give up for it so that hands stay quick."""

import math
from collections.abc import Callable

from bot.tables.timing import Pace

MEMORY = 10.0
"""Seconds over which the rate is averaged."""
TEXT_ABOVE, PICTURES_BELOW = 25.0, 15.0
"""Changes a second. They lie apart so that boards do not flicker between picture and text."""
LONGEST_GAP = 30.0


class Load:
    """A running rate of table changes, and the board settings that follow from it."""

    def __init__(self, now: Callable[[], float], pace: Pace) -> None:
        self.pictures = True
        self.hand_window = pace.hand
        self._now, self._shortest_gap = now, pace.board
        self._rate, self._updated = 0.0, now()

    def count_change(self) -> None:
        now = self._now()
        self._rate = self._rate * math.exp(min(0, self._updated - now) / MEMORY) + 1 / MEMORY
        self._updated = now
        self.pictures = self._rate < (TEXT_ABOVE if self.pictures else PICTURES_BELOW)

    @property
    def board_gap(self) -> float:
        """Seconds between edits of one board."""
        # In step with the load, and then faster than it as the process nears what it can do.
        stretch = max(1, self._rate / 30, (self._rate / 80) ** 2)
        return self._shortest_gap * min(LONGEST_GAP, stretch)
