"""`/durak learn`."""

import discord

from bot.core import Core
from bot.features.lesson import taps
from bot.features.lesson.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    setup(core)

    @core.commands.command(description=N_("Learn Durak in five minutes, by playing"))
    async def learn(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, taps.learn, 0)
