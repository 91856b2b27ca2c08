"""The Time zone page of `/durak settings`."""

import asyncio

from bot.tables.club_errors import ClubRefusal
from bot.tables.errors import Refused
from bot.ui import time_zones
from bot.ui.layouts import settings as pages
from bot.ui.reply import Reply
from cogs.base import Services, managed_server
from cogs.clubs import Pages


class ZonePage(Pages):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.router.route(set_zone=self._picked)

    async def show(self, reply: Reply) -> None:
        zone = (await self.services.servers.get(managed_server(reply))).time_zone
        await reply.show(pages.time_zone(reply.say, zone, self.clock.wall()))

    async def choose(self, reply: Reply, name: str) -> None:
        act = self.act(reply)
        # The first search reads every zone's file.
        if (zone := await asyncio.to_thread(time_zones.find, name)) is None:
            raise Refused(ClubRefusal.UNKNOWN_TIME_ZONE)
        await self.services.servers.set_time_zone(act._replace(at=self.clock.wall()), zone)
        self.clubs.season_ends.wake()
        await self.show(reply)

    async def _picked(self, reply: Reply, _menu: str, zone: str) -> None:
        await self.choose(reply, zone)
