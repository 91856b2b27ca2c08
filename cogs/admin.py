"""`/durak admin`, for a server's managers."""

import discord
from discord import app_commands

from bot.i18n import N_
from bot.ui.reply import Reply
from bot.ui.self_check import SelfCheck
from cogs.base import Commands, managed_server, may_open_here


class AdminCommands(Commands):
    admin = app_commands.Group(name="admin", description=N_("Tools for this server's managers"))

    @admin.command(description=N_("Test that the bot works in this channel (needs Manage Server)"))
    async def check(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._check)

    async def _check(self, reply: Reply) -> None:
        managed_server(reply)
        allowed = may_open_here(reply, await self.server_settings(reply))
        await SelfCheck(reply, self.transport).run(tables_allowed=allowed)
