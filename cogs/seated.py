"""Commands about a table that is already open."""

import discord

from bot.core import Core
from bot.handlers.hand import HandTaps
from bot.handlers.seated import Seated
from bot.handlers.seating import SeatingTaps
from bot.i18n import N_


def load(core: Core) -> None:
    HandTaps(core)
    SeatingTaps(core)
    seated = Seated(core)
    seated.route()

    @core.commands.command(description=N_("Bring up your cards again"))
    async def hand(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, seated.run, "hand")

    @core.commands.command(description=N_("Post the board again, below the chat"))
    async def table(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, seated.run, "table")

    @core.commands.command(description=N_("Give up your seat; it asks first if that is a loss"))
    async def leave(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, seated.run, "leave")

    @core.commands.command(description=N_("Close a table; in a game, everyone has to agree"))
    async def stop(interaction: discord.Interaction) -> None:
        await core.router.serve(interaction, seated.run, "stop")
