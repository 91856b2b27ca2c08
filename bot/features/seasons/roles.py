"""Giving the champion and the reigning durak their roles, and taking them back."""

import asyncio
import contextlib
from collections.abc import Mapping
from weakref import WeakValueDictionary

import discord

from bot.chat.faults import Fault, Undelivered, bounded_call
from bot.core import Core
from bot.features.seasons import role_safety
from bot.features.seasons.errors import SeasonRefusal
from bot.features.seasons.role_store import RoleStore
from bot.features.seasons.season import Holding, Title, TitleRole
from bot.tables.alarms import Alarms
from bot.tables.errors import StoreError
from bot.tables.table import Table

GAP_SECONDS = 30
"""Between two changes in one server, so that a busy night does not flood its audit log."""


class Roles:
    """Makes the roles match the records, so whatever was missed is put right the next time."""

    def __init__(self, core: Core) -> None:
        self.store, self._client, self._clock = RoleStore(core.database), core.client, core.clock
        self._servers: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._not_before: dict[int, float] = {}
        self._alarms = Alarms(core.clock)

    async def load(self) -> None:
        self._servers = await self.store.servers()

    def changed(self, table: Table) -> None:
        if table.phase != "playing" and table.ending and (home := table.mode.home):
            self.refresh(home.guild_id)

    def cleared(self, table_id: str) -> None:
        pass

    def refresh(self, guild_id: int | None, *, at_once: bool = False) -> None:
        """Soon, and in the background."""
        if guild_id is None or guild_id not in self._servers:
            return
        if at_once:
            self._clock.tasks.spawn(self.settle(guild_id))
        else:
            wait = self._not_before.get(guild_id, 0.0) - self._clock.now()
            self._alarms.set(str(guild_id), wait, lambda: self.refresh(guild_id, at_once=True))

    async def settle(self, guild_id: int) -> None:
        self._servers.add(guild_id)
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:  # It is refreshed when it comes back.
            return
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            try:
                await self._settle(guild)
            except (Undelivered, StoreError) as failure:
                if isinstance(failure, StoreError) or failure.fault is Fault.PASSING:
                    self._pause(guild_id)
                    self.refresh(guild_id)

    async def objection(
        self, guild: discord.Guild | None, chosen: TitleRole
    ) -> SeasonRefusal | None:
        """Why the role cannot be handed out now. Raises Undelivered."""
        if (found := role_safety.objection(guild, chosen.role_id)) or guild is None:
            return found
        chooser = await _member(guild, chosen.chosen_by) if chosen.chosen_by else None
        if chooser and chooser.guild_permissions.manage_guild:
            # The roles may have changed while Discord was asked.
            found = role_safety.objection(guild, chosen.role_id)
            if found or role_safety.could_give(chooser, chosen.role_id):
                return found
        return SeasonRefusal.ROLE_CHOOSER_GONE

    async def stuck(self, guild: discord.Guild) -> list[Holding]:
        """What the bot should take back, and may not. Raises Undelivered."""
        due, found = await self._due(guild, await self.store.roles(guild.id)), []
        for holding in sorted((await self.store.holdings(guild.id)).keys() - due.keys()):
            if not role_safety.could_give(guild.me, holding.role_id):
                member = await _member(guild, holding.user_id)
                found += [holding] if member and member.get_role(holding.role_id) else []
        return found

    async def forget(self, user_id: int) -> None:
        async def strip(guild: discord.Guild, holding: Holding) -> None:
            with contextlib.suppress(Undelivered):  # Nothing is kept to try again with.
                await _take(guild, holding)

        for guild_id, role_id in await self.store.held_by(user_id):
            if guild := self._client.get_guild(guild_id):
                self._clock.tasks.spawn(strip(guild, Holding(role_id, user_id)))

    def _pause(self, guild_id: int) -> None:
        self._not_before[guild_id] = self._clock.now() + GAP_SECONDS

    async def _due(
        self, guild: discord.Guild, roles: Mapping[Title, TitleRole]
    ) -> dict[Holding, TitleRole]:
        due: dict[Holding, TitleRole] = {}
        for title, chosen in roles.items():
            if role_safety.objection(guild, chosen.role_id) is not SeasonRefusal.ROLE_HAS_POWERS:
                earned = await self.store.earned(guild.id, title)
                due |= {Holding(chosen.role_id, user_id): chosen for user_id in earned}
        return due

    async def _settle(self, guild: discord.Guild) -> None:
        roles, held = await self.store.roles(guild.id), await self.store.holdings(guild.id)
        due = await self._due(guild, roles)
        for holding in held.keys() - due.keys():
            self._pause(guild.id)
            if await _take(guild, holding):
                await self.store.release(guild.id, holding)
        for holding, chosen in due.items():
            if not held.get(holding):
                self._pause(guild.id)
                await self._give(guild, holding, chosen, begun=holding in held)
        if not roles and not held:
            self._servers.discard(guild.id)

    async def _give(
        self, guild: discord.Guild, holding: Holding, chosen: TitleRole, *, begun: bool
    ) -> None:
        if role_safety.objection(guild, holding.role_id):
            return
        member = await _member(guild, holding.user_id)
        # A role that somebody else gave them is not the bot's to take back later.
        if member is None or (member.get_role(holding.role_id) and not begun):
            return
        if await self.objection(guild, chosen):
            return
        await self.store.hold(guild.id, holding, given=False)
        async with bounded_call():
            await member.add_roles(discord.Object(holding.role_id))
        await self.store.hold(guild.id, holding, given=True)


async def _member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    """Asked afresh: with no members intent, the bot hears of nobody's roles but its own."""
    async with bounded_call():
        with contextlib.suppress(discord.NotFound):
            return await guild.fetch_member(user_id)
    return None


async def _take(guild: discord.Guild, holding: Holding) -> bool:
    """Whether they are now without the role."""
    if (role := guild.get_role(holding.role_id)) is None:
        return True
    if not role_safety.could_give(guild.me, role.id):
        return False
    if member := await _member(guild, holding.user_id):
        async with bounded_call():
            await member.remove_roles(role)
    return True
