"""Seasons and titles."""

from datetime import datetime
from typing import Literal, NamedTuple

from bot.features.seasons.errors import Obstacle
from bot.records.periods import local

Schedule = Literal["off", "monthly", "manual"]
Title = Literal["champion", "durak"]
"""The champion is the last season's. The reigning durak lost the server's last rated game."""


class Season(NamedTuple):
    id: int
    scope: int
    guild_id: int
    number: int
    started_at: float
    ends_at: float | None
    """None where a manager ends it."""
    channel_id: int
    """Where its end is announced."""
    language: str
    """The server's, as last seen: the end may come before Discord has said what it is now."""
    ended_at: float | None = None
    announced: bool = False
    announce_at: float | None = None
    """The next try at its announcement. None once it is made, or given up."""
    tried_at: float | None = None
    """The last try, which may have been posted even if the bot never heard so."""


class TitleRole(NamedTuple):
    role_id: int
    own: bool
    """The bot made it. Any other may have powers in a channel that the bot cannot see."""


class Problem(NamedTuple):
    """What a server's managers have to put right."""

    obstacle: Obstacle
    number: int = 0
    """A role's id, or Discord's code."""
    user_id: int | None = None
    title: Title | None = None


class Holding(NamedTuple):
    role_id: int
    user_id: int


def month_end(when: float, zone: str) -> float:
    now = local(when, zone)
    years, month = divmod(now.month, 12)
    return datetime(now.year + years, month + 1, 1, tzinfo=now.tzinfo).timestamp()
