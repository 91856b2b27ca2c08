"""What the bot keeps about a person, for them to see or erase."""

import discord

from bot.core import Core
from bot.handlers.privacy import Privacy
from bot.i18n import N_


def load(core: Core) -> None:
    privacy = Privacy(core)

    @core.commands.command(description=N_("Download everything that the bot keeps about you"))
    async def data(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, privacy.data)

    @core.commands.command(description=N_("Erase everything that the bot keeps about you"))
    async def forget(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, privacy.ask_forget)
