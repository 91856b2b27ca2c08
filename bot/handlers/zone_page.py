"""The Time zone page of `/durak settings`."""

import asyncio

from bot.chat.reply import Reply
from bot.core import Core
from bot.screens import settings as pages
from bot.screens import time_zones
from bot.tables.errors import Refusal, Refused


class ZonePage:
    def __init__(self, core: Core) -> None:
        self.core = core
        core.router.route(set_zone=self._picked)
        core.settings_pages["zone"] = self.show

    async def show(self, reply: Reply) -> None:
        zone = (await self.core.servers.get(reply.managed_server())).time_zone
        await reply.show(pages.time_zone(reply.say, zone, self.core.clock.wall(), self.core.added))

    async def choose(self, reply: Reply, name: str) -> None:
        act = reply.act()
        # The first search reads every zone's file.
        if (zone := await asyncio.to_thread(time_zones.find, name)) is None:
            raise Refused(Refusal.UNKNOWN_TIME_ZONE)
        await self.core.servers.set_time_zone(act._replace(at=self.core.clock.wall()), zone)
        for hook in self.core.on_settings:
            await hook(act.guild_id, await self.core.servers.get(act.guild_id))
        await self.show(reply)

    async def _picked(self, reply: Reply, _menu: str, zone: str) -> None:
        await self.choose(reply, zone)
