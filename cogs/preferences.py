"""`/durak preferences`."""

import discord
from discord import app_commands

from bot.core import Core
from bot.handlers.preferences import Preferences
from bot.handlers.zones import OwnZone
from bot.i18n import N_


def load(core: Core) -> None:
    page, zone = Preferences(core), OwnZone(core)

    @core.commands.command(description=N_("Choose your language, the computers' pace and more"))
    @app_commands.describe(time_zone=N_("A city, or a zone such as CET or UTC+3"))
    @app_commands.autocomplete(time_zone=zone.suggest)
    async def preferences(interaction: discord.Interaction, time_zone: str = "") -> None:
        if time_zone:
            await core.router.serve(interaction, zone.choose, "typed", time_zone)
        else:
            await core.router.serve(interaction, page.show)
