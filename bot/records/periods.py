"""Days, weeks and months in a server's time zone."""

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


def month_end(when: float, zone: str) -> float:
    now = local(when, zone)
    years, month = divmod(now.month, 12)
    return datetime(now.year + years, month + 1, 1, tzinfo=now.tzinfo).timestamp()


def same_month_end(end: float, zone: str) -> float:
    """When the month that ends at `end` in some other zone ends in this one."""
    return month_end(end - 14 * 24 * 3600, zone)  # Every zone is in the same month by the middle.
