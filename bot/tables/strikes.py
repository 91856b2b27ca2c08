"""The wait that follows dropped games, so that leaving for free is no way to pick good hands."""

from collections.abc import Sequence

MINUTE = 60
WAITS = (1 * MINUTE, 5 * MINUTE, 15 * MINUTE, 60 * MINUTE)
"""After the first strike that counts, the second, and so on."""
STRIKE_SECONDS = 24 * 60 * MINUTE
CROSSING_SECONDS = 10
"""An old Leave button tapped later than this after a deal was kept on purpose, or could be."""


def ends(strikes: Sequence[float], free: int) -> float:
    """When the wait is over, given the times of the strikes and how many are let pass."""
    counted = len(strikes) - free
    return max(strikes) + WAITS[min(counted, len(WAITS)) - 1] if counted > 0 else 0.0
