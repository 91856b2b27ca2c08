"""Seasons and honours, and what storage must offer for them."""

from typing import Literal, NamedTuple, Protocol

from bot.records.moderation import Act, Who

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


class Seasons(Protocol):
    async def get(self, guild_id: int, number: int | None = None) -> Season | None:
        """With no number, the newest."""

    async def has_games(self, season: Season) -> bool: ...

    async def champions(self, season: Season) -> list[Who]:
        """Several if they tied. One who is forgotten, or off the boards, has no name."""

    async def schedule(self, act: Act, monthly: bool, channel_id: int, language: str) -> None:
        """Start a season in that channel, or change how the one under way ends."""

    async def move(self, guild_id: int, channel_id: int, language: str) -> None:
        """Announce there from now on, also what could not be announced before."""

    async def end(self, act: Act, season_id: int, *, go_on: bool) -> bool:
        """False if it is no longer under way."""

    async def end_due(self, now: float) -> None: ...

    async def next_due(self) -> float | None:
        """The next time at which a season ends or is to be announced."""

    async def to_announce(self, now: float) -> list[Season]: ...

    async def note_try(self, season: Season, now: float) -> None: ...

    async def postpone(self, season: Season, until: float | None) -> None:
        """None gives up on announcing it."""

    async def note_announced(self, season: Season) -> None: ...


class HonourStore(Protocol):
    async def servers(self) -> set[int]:
        """Those with a role to give or to take back."""

    async def roles(self, guild_id: int) -> dict[Honour, HonourRole]: ...

    async def set_role(self, act: Act, honour: Honour, role_id: int | None) -> None: ...

    async def earned(self, guild_id: int, honour: Honour) -> list[int]:
        """The user ids of those who have the honour now."""

    async def holdings(self, guild_id: int) -> dict[Holding, bool]:
        """Whether each is known to have been given."""

    async def held_by(self, user_id: int) -> list[tuple[int, int]]:
        """Server and role."""

    async def hold(self, guild_id: int, holding: Holding, *, given: bool) -> None: ...

    async def release(self, guild_id: int, holding: Holding) -> None: ...
