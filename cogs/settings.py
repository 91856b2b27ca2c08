"""`/durak settings`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

import discord
from discord import app_commands

from bot.i18n import LANGUAGES, N_
from bot.tables.servers import ServerSettings
from bot.tables.table import Speed
from bot.ui.layouts import rule_menus
from bot.ui.layouts import settings as pages
from bot.ui.reply import Reply
from cogs.base import Commands, board_style, managed_server

Page = Literal["tables", "roles"]


class SettingsCommands(Commands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.route(set_rule=self._rule, set_speed=self._speed, set_channels=self._channels)
        self.router.route(
            set_language=self._language, set_switch=self._switch, set_anywhere=self._channels
        )
        self.router.route(settings=self._page, set_call_role=self._call_role)

    @app_commands.command(description=N_("Set this server's defaults (needs Manage Server)"))
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._change, lambda settings: settings)

    async def _page(self, reply: Reply, page: Page) -> None:
        await self._change(reply, lambda s: s, page)

    async def _call_role(self, reply: Reply, role: int | None = None) -> None:
        role = None if role == reply.guild_id else role  # Never @everyone.
        await self._change(reply, lambda s: replace(s, call_role=role), "roles")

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
        self,
        reply: Reply,
        change: Callable[[ServerSettings], ServerSettings],
        page: Page = "tables",
    ) -> None:
        guild_id, before = managed_server(reply), await self.server_settings(reply)
        if (after := change(before)) != before:
            await self.servers.put(guild_id, after)
        if before.quick and not after.quick:
            await self.dealer.end_searches(guild_id)
        await reply.show((pages.roles if page == "roles" else pages.settings)(reply.say, after))
        if (after.language, after.pictures) != (before.language, before.pictures):
            await self.messages.restyle_boards(guild_id, board_style(reply, after))
