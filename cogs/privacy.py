"""What the bot keeps about a person, for them to see or erase."""

import discord
from discord import app_commands

from bot.i18n import N_
from bot.ui.layouts import confirmations, personal_data
from bot.ui.reply import Reply
from cogs.avoids import AvoidPages
from cogs.base import Commands
from cogs.clubs import Clubs


class PrivacyCommands(Commands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.route(forget=self._forget)
        self._avoid_pages = AvoidPages(self.services)

    @app_commands.command(description=N_("See whom you avoid in quick games, and undo it"))
    async def avoided(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._avoid_pages.show, 0)

    @app_commands.command(description=N_("Download everything that the bot keeps about you"))
    async def data(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._data)

    @app_commands.command(description=N_("Erase everything that the bot keeps about you"))
    async def forget(self, interaction: discord.Interaction) -> None:
        await self.router.serve(
            interaction, lambda reply: reply.private(confirmations.ask_forget(reply.say))
        )

    async def _data(self, reply: Reply) -> None:
        if not reply.may_attach:
            await reply.private(personal_data.no_files(reply.say))
            return
        export = await self.personal_data.export(reply.user_id)
        await reply.private(
            personal_data.download(reply.say, export, reply.interaction.filesize_limit)
        )

    async def _forget(self, reply: Reply, confirmed: bool) -> None:
        scrubbed = True
        if confirmed:
            # Tables first: a game that ends on the way out writes one last result.
            await self.dealer.forget(reply.user_id)
            await self.messages.forget(reply.user_id)
            honours = self.services.find(Clubs).honours
            held = await honours.store.held_by(reply.user_id)
            scrubbed = await self.records.forget(reply.user_id, self.clock.wall())
            self.clock.tasks.spawn(honours.strip(reply.user_id, held))
        await reply.show(confirmations.forgotten(reply.say, erased=confirmed, scrubbed=scrubbed))
