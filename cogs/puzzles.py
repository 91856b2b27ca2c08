"""`/durak puzzle`."""

import discord
from discord import app_commands

from bot.chat.slash import choices
from bot.core import Core
from bot.features.puzzles.screens import KINDS
from bot.features.puzzles.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    puzzles = setup(core)

    @core.commands.command(description=N_("Solve today's endgame, or as many more as you like"))
    @app_commands.describe(kind=N_("Which puzzle; today's if left out"))
    @app_commands.choices(kind=choices(KINDS))
    async def puzzle(interaction: discord.Interaction, kind: str = "daily") -> None:
        await core.router.serve(interaction, puzzles.open, kind)
