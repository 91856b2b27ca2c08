"""Time zones, and the days and weeks in them."""

from datetime import UTC, datetime, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.records.games import Category

DEFAULT_ZONE = "UTC"
"""Where nobody has chosen one. Whoever chooses UTC gets Etc/UTC."""
PERIODS: dict[Category, str] = {"day": "%Y-%m-%d", "week": "%G-W%V"}


@cache
def zone_names() -> frozenset[str]:
    return frozenset((files("tzdata") / "zones").read_text("ascii").split())


@cache
def zone_of(name: str) -> tzinfo:
    """UTC for a zone that is not known, so that a result can always be recorded."""
    if name not in zone_names():
        return UTC
    # ZoneInfo(name) would prefer the system's rules, however old they are.
    with (files("tzdata") / "zoneinfo" / name).open("rb") as file:
        return ZoneInfo.from_file(file, name)


def local(when: float, zone: str) -> datetime:
    return datetime.fromtimestamp(when, zone_of(zone))


def period(category: Category, when: float, zone: str = DEFAULT_ZONE) -> str:
    """The day or week that a category counts; empty for one that never starts over."""
    return local(when, zone).strftime(PERIODS.get(category, ""))
