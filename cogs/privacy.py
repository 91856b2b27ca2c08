"""`/durak data`: a person's own copy of what the bot keeps about them."""

import discord
from discord import app_commands

from bot.i18n import N_
from bot.ui.layouts import personal_data
from bot.ui.reply import Reply
from cogs.base import Commands


class PrivacyCommands(Commands):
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
