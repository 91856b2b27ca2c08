"""Time zones: whose counts, and choosing a server's or one's own."""

import asyncio

import discord
from discord import app_commands

from bot.chat.reply import Reply
from bot.core import Core
from bot.screens import preferences, settings, time_zones, zone_search
from bot.screens.ids import tap_id
from bot.tables.errors import Refusal, Refused


async def zone_for(core: Core, user_id: int, guild_id: int | None) -> str:
    """The person's own, else the server's. It is DEFAULT_ZONE only if neither has chosen one."""
    own = (await core.records.profile(user_id)).time_zone
    return own or (await core.servers.get(guild_id)).time_zone


async def set_server_zone(core: Core, reply: Reply, zone: str) -> None:
    act = reply.act()
    await core.servers.set_time_zone(act, zone)
    for hook in core.on_settings:
        await hook(act.guild_id, await core.servers.get(act.guild_id))


class _ZonePage:
    """A zone is picked from the page's menus, or typed as its command's option."""

    def __init__(self, core: Core) -> None:
        self.core = core

    async def suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        now, say = self.core.clock.wall(), self.core.router.translator(interaction)
        found = await asyncio.to_thread(zone_search.search, typed, now)
        return [app_commands.Choice(name=f.label(say.language, now), value=f.zone) for f in found]

    async def _meant(self, reply: Reply, typed: str, verb: str) -> str | None:
        """None once it has asked which place is meant."""
        now = self.core.clock.wall()
        if not (found := await asyncio.to_thread(zone_search.search, typed, now)):
            raise Refused(Refusal.UNKNOWN_TIME_ZONE)
        if not (zone := zone_search.certain(found)):
            labels = {f.zone: f.label(reply.say.language, now) for f in reversed(found)}
            choices = {f.zone: labels[f.zone] for f in found}
            await reply.show(time_zones.ask_which(reply.say, choices, tap_id(verb, "found")))
        return zone


class ServerZone(_ZonePage):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        core.router.route(set_zone=self.choose)
        core.settings_pages["zone"] = self._show

    async def choose(self, reply: Reply, _menu: str, typed: str) -> None:
        reply.managed_server()
        if zone := await self._meant(reply, typed, "set_zone"):
            await set_server_zone(self.core, reply, zone)
            await self._show(reply)

    async def _show(self, reply: Reply) -> None:
        core = self.core
        zone = (await core.servers.get(reply.managed_server())).time_zone
        await reply.show(settings.time_zone(reply.say, zone, core.clock.wall(), core.added))


class OwnZone(_ZonePage):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        core.router.route(own_zone=self._show, prefer_zone=self.choose, no_own_zone=self._drop)

    async def choose(self, reply: Reply, _menu: str, typed: str) -> None:
        if zone := await self._meant(reply, typed, "prefer_zone"):
            await self._set(reply, zone)

    async def _drop(self, reply: Reply) -> None:
        await self._set(reply, None)

    async def _set(self, reply: Reply, zone: str | None) -> None:
        await self.core.records.set_time_zone(reply.user_id, zone)
        for hook in self.core.on_time_zone:
            await hook(reply.user_id, await zone_for(self.core, reply.user_id, reply.guild_id))
        await self._show(reply)

    async def _show(self, reply: Reply) -> None:
        own = (await self.core.records.profile(reply.user_id)).time_zone
        zone, now = await zone_for(self.core, reply.user_id, reply.guild_id), self.core.clock.wall()
        await reply.show(preferences.time_zone(reply.say, zone, now, own=bool(own)))
