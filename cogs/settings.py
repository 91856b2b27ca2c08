"""`/durak settings`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

import discord
from discord import app_commands

from bot.i18n import LANGUAGES, N_
from bot.tables.servers import ServerSettings
from bot.tables.terms import Speed
from bot.ui.layouts import rule_menus
from bot.ui.layouts.settings import settings as settings_page
from bot.ui.reply import Reply
from cogs.base import board_style, managed_server
from cogs.role_events import RoleEvents
from cogs.roles_page import RolesPage
from cogs.seasons_page import SeasonsPage
from cogs.zone_page import ZonePage

Page = Literal["tables", "seasons", "roles", "zone"]


class SettingsCommands(RoleEvents):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.route(set_rule=self._rule, set_speed=self._speed, set_channels=self._channels)
        self.router.route(
            set_language=self._language, set_switch=self._switch, set_anywhere=self._channels
        )
        self.router.route(settings=self._settings_page)
        self._zone_page, self._roles_page = ZonePage(self.services), RolesPage(self.services)
        self._seasons_page = SeasonsPage(self.services)

    @app_commands.command(description=N_("Set this server's defaults (needs Manage Server)"))
    @app_commands.describe(time_zone=N_("Set the time zone by a city's name"))
    async def settings(self, interaction: discord.Interaction, time_zone: str = "") -> None:
        if time_zone:
            await self.router.serve(interaction, self._zone_page.choose, time_zone)
        else:
            await self.router.serve(interaction, self._settings_page, "tables")

    async def _settings_page(self, reply: Reply, page: Page) -> None:
        match page:
            case "tables":
                await self._change(reply, lambda settings: settings)
            case "seasons":
                await self._seasons_page.show(reply)
            case "roles":
                await self._roles_page.show(reply)
            case "zone":
                await self._zone_page.show(reply)

    async def _rule(self, reply: Reply, _menu: str, choice: str) -> None:
        await self._change(reply, lambda s: replace(s, rules=rule_menus.chosen(s.rules, choice)))

    async def _speed(self, reply: Reply, speed: Speed) -> None:
        await self._change(reply, lambda s: replace(s, speed=speed))

    async def _channels(self, reply: Reply, *channels: int) -> None:
        await self._change(reply, lambda s: replace(s, channels=channels))

    async def _language(self, reply: Reply, choice: str) -> None:
        language = choice if choice in LANGUAGES else None
        await self._change(reply, lambda s: replace(s, language=language))

    async def _switch(
        self, reply: Reply, name: Literal["pictures", "quick", "threads"], on: bool
    ) -> None:
        switched: dict[str, Any] = {name: on}
        await self._change(reply, lambda s: replace(s, **switched))

    async def _change(
        self, reply: Reply, change: Callable[[ServerSettings], ServerSettings]
    ) -> None:
        guild_id, before = managed_server(reply), await self.server_settings(reply)
        if (after := change(before)) != before:
            await self.servers.put(guild_id, after)
        if before.quick and not after.quick:
            await self.dealer.end_searches(guild_id)
        await reply.show(settings_page(reply.say, after))
        if (after.language, after.pictures) != (before.language, before.pictures):
            await self.messages.restyle_boards(guild_id, board_style(reply, after))
