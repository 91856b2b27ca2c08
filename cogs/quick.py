"""`/durak quick`."""

import discord
from discord import app_commands

from bot.chat.slash import PRESET_CHOICES, RULES_OPTION
from bot.core import Core
from bot.features.quick.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    taps = setup(core)

    @core.commands.command(description=N_("Play a random opponent from any server"))
    @app_commands.describe(rules=RULES_OPTION, slow=N_("A move a day; the search stands for days"))
    @app_commands.choices(rules=PRESET_CHOICES)
    async def quick(
        interaction: discord.Interaction, rules: str | None = None, slow: bool = False
    ) -> None:
        await core.router.serve(interaction, taps.begin, rules, slow)
