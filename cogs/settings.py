"""`/durak-admin settings` and `/durak-admin check`."""

import discord
from discord import app_commands

from bot.core import Core
from bot.handlers.self_check import SelfChecks
from bot.handlers.settings import Settings
from bot.handlers.zones import ServerZone
from bot.i18n import N_


def load(core: Core) -> None:
    pages, zone = Settings(core), ServerZone(core)

    @core.admin_commands.command(description=N_("Set this server's defaults"))
    @app_commands.describe(time_zone=N_("A city, or a zone such as CET or UTC+3"))
    @app_commands.autocomplete(time_zone=zone.suggest)
    async def settings(interaction: discord.Interaction, time_zone: str = "") -> None:
        if time_zone:
            await core.router.serve(interaction, zone.choose, "typed", time_zone)
        else:
            await core.router.serve(interaction, pages.show)

    core.add_command(
        "check",
        N_("Test that the bot works in this channel"),
        SelfChecks(core).check,
        admin=True,
    )
