"""`/durak room` and `/durak join`."""

import discord
from discord import app_commands

from bot.chat.slash import PRESET_CHOICES, RULES_OPTION
from bot.core import Core
from bot.features.rooms.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    rooms = setup(core)

    @core.commands.command(description=N_("Open a private room that friends join by code"))
    @app_commands.describe(rules=RULES_OPTION)
    @app_commands.choices(rules=PRESET_CHOICES)
    async def room(interaction: discord.Interaction, rules: str | None = None) -> None:
        await core.router.serve(interaction, rooms.open, rules)

    @core.commands.command(description=N_("Join a friend's room from anywhere"))
    @app_commands.describe(code=N_("The room's six-character code"))
    async def join(interaction: discord.Interaction, code: str) -> None:
        await core.router.serve(interaction, rooms.join, code)
