"""`/durak challenge`."""

import discord
from discord import app_commands

from bot.chat.slash import CLOCK_CHOICES, CLOCK_OPTION, PRESET_CHOICES, RULES_OPTION
from bot.core import Core
from bot.features.invitations.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    invitations = setup(core)

    @core.commands.command(description=N_("Keep a seat for someone, and let them know"))
    @app_commands.describe(player=N_("Whom to challenge"), rules=RULES_OPTION, clock=CLOCK_OPTION)
    @app_commands.choices(rules=PRESET_CHOICES, clock=CLOCK_CHOICES)
    async def challenge(
        interaction: discord.Interaction,
        player: discord.User,
        rules: str | None = None,
        clock: str | None = None,
    ) -> None:
        await core.router.serve(interaction, invitations.challenge, player, rules, clock)
