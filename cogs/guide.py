"""Commands that explain the game and the bot."""

import discord

from bot.core import Core
from bot.handlers.guide import Guide
from bot.i18n import N_


def load(core: Core) -> None:
    guide = Guide(core)

    @core.commands.command(description=N_("Read the rules of your table"))
    async def rules(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, guide.rules)

    @core.commands.command(description=N_("List the commands"))
    async def help(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, guide.help)
