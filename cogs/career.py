"""`/durak career`."""

import discord

from bot.core import Core
from bot.features.career.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    progress = setup(core)

    @core.commands.command(description=N_("Climb a ladder of ever harder computers"))
    async def career(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, progress.play)
