"""Limits that keep one person, channel or server from crowding out the rest."""

from collections import Counter
from collections.abc import Callable

TABLES_PER_CHANNEL = 25
TABLES_PER_SERVER = 500
SLOW_PER_PERSON, SLOW_PER_CHANNEL, SLOW_PER_SERVER = 10, 200, 1000
TAPS, TAP_SECONDS = 60, 10
LATELY = 60
"""Seconds after a person's last tap within which their cards are dealt face up."""
QUEUE = 6
"""How many may wait for a seat at a full table."""
HOST_ABSENT_SECONDS = 3 * 60
REMOVED_SECONDS = 30 * 60
REJOIN_SECONDS = 2 * 60


class Allowance:
    """So many uses a person in each window of time. It remembers only the present window."""

    def __init__(self, uses: int, seconds: float, now: Callable[[], float]) -> None:
        self._uses, self._seconds, self._now = uses, seconds, now
        self._used: Counter[int] = Counter()
        self._window_ends = 0.0

    def spent(self, user_id: int) -> bool:
        if (now := self._now()) >= self._window_ends:
            self._used, self._window_ends = Counter(), now + self._seconds
        return self._used[user_id] >= self._uses

    def use(self, user_id: int) -> None:
        self._used[user_id] += 1

    def give_back(self, user_id: int) -> None:
        self._used[user_id] -= 1
