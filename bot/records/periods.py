"""Days and weeks in a server's time zone."""

from datetime import UTC, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.records.games import Category

DEFAULT_ZONE = "UTC"
PERIODS: dict[Category, str] = {"day": "%Y-%m-%d", "week": "%G-W%V"}


@cache
def zone_of(name: str) -> tzinfo:
    """UTC for a zone that this host does not know, so that a result can always be recorded."""
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC


def local(when: float, zone: str) -> datetime:
    return datetime.fromtimestamp(when, zone_of(zone))


def period(category: Category, when: float, zone: str = DEFAULT_ZONE) -> str:
    """The day or week that a category counts; empty for one that never starts over."""
    return local(when, zone).strftime(PERIODS.get(category, ""))
