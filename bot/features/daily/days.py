"""One day for everyone, so that no zone can tell another the cards ahead of time."""

from collections.abc import Container

from bot.tables.timing import DAY

_DAY_ZERO = 20453
"""Days from 1970 to the eve of 2026, whose first day has deal number 1."""


def day_of(timestamp: float) -> int:
    return int(timestamp // DAY) - _DAY_ZERO


def end_of(day: int) -> float:
    """Midnight, UTC."""
    return (day + 1 + _DAY_ZERO) * DAY


def run_to(day: int, days: Container[int]) -> int:
    """How many days in a row end with this one."""
    first = day
    while first in days:
        first -= 1
    return day - first
