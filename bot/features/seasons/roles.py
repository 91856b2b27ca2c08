"""Giving the champion and the reigning durak their roles, and taking them back."""

import asyncio
import contextlib
from weakref import WeakValueDictionary

import discord

from bot.chat.faults import Fault, Undelivered, bounded_call
from bot.core import Core
from bot.features.seasons.errors import NEEDS_NEW_ROLE, Obstacle
from bot.features.seasons.role_store import RoleStore
from bot.features.seasons.season import Holding, Problem, TitleRole
from bot.records.managing import Act, Who
from bot.tables.alarms import Alarms
from bot.tables.errors import StoreError
from bot.tables.table import Table

GAP_SECONDS = 30
"""Between two changes in one server, so that a busy night does not flood its audit log."""
REFUSED_SECONDS = 24 * 3600
"""To the next try after a refusal that lasts, since refusals count toward a ban."""

_BOT = Who(0, "Durak")
_EVENTS = "guild_available", "guild_join", "guild_role_update", "guild_role_delete", "member_update"
_BY_CODE = {30005: Obstacle.ROLE_LIMIT, 60003: Obstacle.ROLE_NEEDS_TWO_FACTOR}


class Roles:
    """Makes the roles match the records, so whatever was missed is put right the next time."""

    def __init__(self, core: Core) -> None:
        self.store, self._client, self._clock = RoleStore(core.database), core.client, core.clock
        self.problems: dict[int, list[Problem]] = {}
        """As last found, for each server with a role to give or to take back."""
        self._given: dict[int, set[Holding]] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._not_before: dict[int, float] = {}
        self._alarms = Alarms(core.clock)
        core.client.add_listener(self._look_everywhere, "on_ready")
        core.client.add_listener(self._sender_seen, "on_interaction")
        for event in _EVENTS:
            core.client.add_listener(self._server_changed, f"on_{event}")

    async def load(self) -> None:
        self.problems = {guild_id: [] for guild_id in await self.store.servers()}

    def changed(self, table: Table) -> None:
        if table.phase != "playing" and table.ending and (home := table.mode.home):
            self.refresh(home.guild_id)

    def cleared(self, table_id: str) -> None:
        pass

    def refresh(self, guild_id: int | None, *, at_once: bool = False) -> None:
        """Soon, and in the background."""
        if guild_id is None or guild_id not in self.problems:
            return
        if at_once:
            self._clock.tasks.spawn(self.settle(guild_id))
        else:
            # Never no wait at all: moving one role sends an event for each of the others.
            wait = max(self._not_before.get(guild_id, 0.0) - self._clock.now(), 0.05)
            self._alarms.set(str(guild_id), wait, lambda: self.refresh(guild_id, at_once=True))

    async def forgotten(self, user_id: int) -> None:
        # A server whose lock is held may be about to give them a role.
        for guild_id in {*self._locks, *await self.store.servers_of(user_id)}:
            self.refresh(guild_id, at_once=True)

    def lock(self, guild_id: int) -> asyncio.Lock:
        return self._locks.setdefault(guild_id, asyncio.Lock())

    async def settle(self, guild_id: int) -> list[Problem]:
        """Gives what is still wrong afterwards."""
        guild, known = self._client.get_guild(guild_id), self.problems.setdefault(guild_id, [])
        if guild.unavailable if guild else not self._client.is_ready():
            return known  # It is refreshed when it comes back.
        found: list[Problem] = []
        async with self.lock(guild_id):
            self._not_before.pop(guild_id, None)
            try:
                await self._settle(guild_id, guild, found)
            except (Undelivered, StoreError) as failure:
                self._pause(guild_id)
                if isinstance(failure, Undelivered) and failure.fault is not Fault.PASSING:
                    found.append(refusal(failure))
                    self._pause(guild_id, REFUSED_SECONDS)
                self.problems[guild_id] = found
                self.refresh(guild_id)
            with contextlib.suppress(StoreError):
                for problem in (problem for problem in found if problem not in known):
                    await self.store.log(Act(guild_id, self._clock.wall(), _BOT), problem)
        return found

    def _pause(self, guild_id: int, seconds: int = GAP_SECONDS) -> None:
        self._not_before[guild_id] = self._clock.now() + seconds

    async def _settle(
        self, guild_id: int, guild: discord.Guild | None, found: list[Problem]
    ) -> None:
        roles, held = await self.store.roles(guild_id), await self.store.holdings(guild_id)
        due: set[Holding] = set()
        for title, role in roles.items():
            if (why := obstacle(guild, role)) not in NEEDS_NEW_ROLE:
                due |= {Holding(role.role_id, n) for n in await self.store.earned(guild_id, title)}
            found += [Problem(why, role.role_id, title=title)] if why else []
        if guild is None:  # Nothing can be taken back, so there is no cause to keep their ids.
            for holding in await self.store.forgotten(guild_id):
                await self.store.release(guild_id, holding)
        else:
            self._given[guild_id] = {holding for holding in due if held.get(holding)}
            for holding in sorted(held.keys() - due):
                if not await self._take(guild, holding):
                    found.append(Problem(Obstacle.ROLE_STUCK, *holding))
            for holding in due:
                if not held.get(holding):
                    await self._give(guild, holding)
        self.problems[guild_id] = found
        if not roles and not held:
            del self.problems[guild_id]

    async def _give(self, guild: discord.Guild, holding: Holding) -> None:
        role = TitleRole(holding.role_id, own=True)
        if obstacle(guild, role):
            return
        self._pause(guild.id)
        await self.store.hold(guild.id, holding, given=False)
        # One who has left gets it when they are next seen.
        if member := await _member(guild, holding.user_id):
            if obstacle(guild, role):  # It may have changed while Discord was asked.
                return
            async with bounded_call():
                await member.add_roles(discord.Object(role.role_id))
        await self.store.hold(guild.id, holding, given=True)
        self._given[guild.id].add(holding)

    async def _take(self, guild: discord.Guild, holding: Holding) -> bool:
        """Whether they are now without the role."""
        self._pause(guild.id)
        member = await _member(guild, holding.user_id)
        if member and (role := member.get_role(holding.role_id)):
            if lacking(guild) or role >= guild.me.top_role:
                return False
            await self.store.hold(guild.id, holding, given=False)
            async with bounded_call():
                await member.remove_roles(role)
        await self.store.release(guild.id, holding)
        return True

    async def _look_everywhere(self) -> None:
        for guild_id in self.problems:
            self.refresh(guild_id)

    async def _server_changed(self, *what: discord.Guild | discord.Role | discord.Member) -> None:
        """A role that has gained a permission does not wait its turn to be taken back."""
        gained = len({role.permissions for role in what if isinstance(role, discord.Role)}) > 1
        guild = what[0] if isinstance(what[0], discord.Guild) else what[0].guild
        self.refresh(guild.id, at_once=gained)

    async def _sender_seen(self, interaction: discord.Interaction) -> None:
        """Leaving a server costs a person their roles, and the bot does not hear of it."""
        if isinstance(member := interaction.user, discord.Member):
            given = self._given.get(member.guild.id, set())
            for holding in [h for h in given if h.user_id == member.id]:
                if not member.get_role(holding.role_id):
                    given.discard(holding)
                    with contextlib.suppress(StoreError):
                        await self.store.hold(member.guild.id, holding, given=False)
                    self.refresh(member.guild.id)


def lacking(guild: discord.Guild | None) -> Obstacle | None:
    """What the bot needs before it can make or give any role."""
    if guild is None or guild.me is None:
        return Obstacle.ROLE_NEEDS_BOT
    return None if guild.me.guild_permissions.manage_roles else Obstacle.ROLE_NEEDS_PERMISSION


def obstacle(guild: discord.Guild | None, title_role: TitleRole) -> Obstacle | None:
    if not title_role.own:
        return Obstacle.ROLE_NOT_OWN
    if guild is None:
        return Obstacle.ROLE_NEEDS_BOT
    if (role := guild.get_role(title_role.role_id)) is None:
        return Obstacle.ROLE_GONE
    if role.permissions.value:
        return Obstacle.ROLE_HAS_PERMISSIONS
    return lacking(guild) or (None if role < guild.me.top_role else Obstacle.ROLE_ABOVE_BOT)


def refusal(failure: Undelivered) -> Problem:
    return Problem(_BY_CODE.get(failure.code, Obstacle.ROLE_REFUSED), failure.code)


async def _member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    """Asked afresh: with no members intent, the bot hears of nobody's roles but its own."""
    async with bounded_call():
        with contextlib.suppress(discord.NotFound):
            return await guild.fetch_member(user_id)
    return None
