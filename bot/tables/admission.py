"""Who may sit down, and with whom. The core lets anyone; features add the objections."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from bot.tables.powers import Player


@dataclass
class Admission:
    """Its calls take a user id, and the server of the table or None."""

    checks: list[Callable[[int, int | None], Awaitable[None]]] = field(default_factory=list)
    """Each raises Refused for a person who may not open, join or play on at a table there."""
    bans: list[Callable[[int, int | None], bool]] = field(default_factory=list)
    """Each says whether a person has to give up the places that they hold there already."""
    on_ban: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    """Each takes banned people out of something other than a table."""
    entered: list[Callable[[int, int], list[Sequence[Player]]]] = field(default_factory=list)
    """For each such place that a ban would cost a person, everyone with a stake in the result."""
    avoided: list[Callable[[int], Awaitable[set[int]]]] = field(default_factory=list)
    """Each gives the people whom this one must not be matched with."""

    async def require(self, user_id: int, guild_id: int | None) -> None:
        for check in self.checks:
            await check(user_id, guild_id)

    def is_banned(self, user_id: int, guild_id: int | None) -> bool:
        return any(banned(user_id, guild_id) for banned in self.bans)

    async def apart_from(self, user_id: int) -> set[int]:
        return set().union(*[await avoided(user_id) for avoided in self.avoided])
