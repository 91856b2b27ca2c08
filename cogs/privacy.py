"""`/durak data` and `/durak avoided`: what the bot keeps about a person, for them to see."""

import discord
from discord import app_commands

from bot.i18n import N_
from bot.ui.layouts import personal_data
from bot.ui.reply import Reply
from cogs.avoids import AvoidPages
from cogs.base import Commands


class PrivacyCommands(Commands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._avoid_pages = AvoidPages(self.services)

    @app_commands.command(description=N_("See whom you avoid in quick games, and undo it"))
    async def avoided(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._avoid_pages.show, 0)

    @app_commands.command(description=N_("Download everything that the bot keeps about you"))
    async def data(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._data)

    async def _data(self, reply: Reply) -> None:
        if not reply.may_attach:
            await reply.private(personal_data.no_files(reply.say))
            return
        export = await self.personal_data.export(reply.user_id)
        await reply.private(
            personal_data.download(reply.say, export, reply.interaction.filesize_limit)
        )
