"""Seasons and honours."""

from typing import Literal, NamedTuple

Schedule = Literal["off", "monthly", "manual"]
Honour = Literal["champion", "durak"]
"""The champion is the last season's. The reigning durak lost the server's last rated game."""


class Season(NamedTuple):
    id: int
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
    """The next try at its announcement."""
    tried_at: float | None = None
    """The last try, which may have been posted even if the bot never heard so."""

    @property
    def scope(self) -> int:
        """A season is rated apart, as if it were a server of its own."""
        return -self.id

    @property
    def schedule(self) -> Schedule:
        if self.ended_at is not None:
            return "off"
        return "monthly" if self.ends_at else "manual"


class HonourRole(NamedTuple):
    role_id: int
    chosen_by: int | None
    """None once that manager has been forgotten."""


class Holding(NamedTuple):
    role_id: int
    user_id: int
