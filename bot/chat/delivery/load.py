"""How busy the bot is, and what it gives up for that so that hands stay quick.

Pictures go first, then boards slow down, and last of all new tables are refused.
"""

import logging
import math
from collections.abc import Callable

from bot.tables.timing import Pace

log = logging.getLogger(__name__)

MEMORY = 10.0
"""Seconds over which the rate is averaged."""
TEXT_ABOVE, PICTURES_BELOW = 25.0, 15.0
"""Changes a second. They lie apart so that boards do not flicker between picture and text."""
LONGEST_GAP = 30.0
TRAIL = 5
"""How many times longer the gap is while a game merely goes on, which the hands show."""

BATCH = 0.05
"""While boards are text, taps are taken together this often, as a share of the gap between edits.

They then share a commit, and find the processor's caches warm.
"""

STRAINED = 0.010
"""Seconds of loop lag from which pictures stop and boards slow down, whatever the rate."""
FULL = 0.040
"""Seconds of loop lag at which new tables are refused."""
CALM_SECONDS = 20.0
"""What was given up comes back only after the lag has stayed down for this long."""
FEW_TABLES = 20
"""With fewer than this, the lag is not of the tables' making, and refusing one would not help."""


class _Rate:
    """How many times a second something happens, and whether that leaves room for pictures."""

    def __init__(self) -> None:
        self.per_second, self.low = 0.0, True
        self._updated = -math.inf

    def count(self, now: float) -> None:
        remembered = self.per_second * math.exp(min(0, self._updated - now) / MEMORY)
        self.per_second, self._updated = remembered + 1 / MEMORY, now
        self.low = self.per_second < (TEXT_ABOVE if self.low else PICTURES_BELOW)


class Load:
    """The rate of table changes and the event loop's lag, and what follows from them."""

    def __init__(
        self,
        now: Callable[[], float],
        pace: Pace,
        lag: Callable[[], float],
        tables: Callable[[], int],
    ) -> None:
        self.hand_window, self.board_trail = pace.hand, pace.board * TRAIL
        self._now, self._shortest_gap, self._lag, self._tables = now, pace.board, lag, tables
        self._changes, self._hands = _Rate(), _Rate()
        self._strained_until = self._full_until = -math.inf

    def count_change(self) -> None:
        now = self._now()
        self._changes.count(now)
        if (lag := self._lag()) > STRAINED and self._tables() >= FEW_TABLES:
            self._strained_until = now + CALM_SECONDS
            if lag > FULL:
                if not self.full:
                    log.warning(
                        "The bot is full, at %d tables. New ones must wait.", self._tables()
                    )
                self._full_until = now + CALM_SECONDS

    def count_hand(self) -> None:
        """A hand with no board is drawn. At a table of six, one change draws six of them."""
        self._hands.count(self._now())

    @property
    def pictures(self) -> bool:
        return self._changes.low and self._now() >= self._strained_until

    @property
    def hand_pictures(self) -> bool:
        return self.pictures and self._hands.low

    @property
    def until_next_batch(self) -> float:
        """Seconds for which a tap waits."""
        every = self._shortest_gap * BATCH
        return -self._now() % every if every and not self._changes.low else 0.0

    @property
    def full(self) -> bool:
        return self._now() < self._full_until

    @property
    def board_gap(self) -> float:
        """Seconds between edits of one board."""
        # In step with the load, and then faster than it as the process nears what it can do.
        rate = self._changes.per_second
        stretch = max(1, rate / 30, (rate / 80) ** 2)
        if self._now() < self._strained_until:
            stretch = max(stretch, LONGEST_GAP * (1 if self.full else self._lag() / FULL))
        return self._shortest_gap * min(LONGEST_GAP, stretch)
