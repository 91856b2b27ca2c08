"""`/durak-admin`, for a server's managers."""

import discord
from discord import app_commands

from bot.chat.reply import name_of
from bot.chat.slash import choices
from bot.core import Core
from bot.features.moderation.screens import LONGEST_REASON, TERMS
from bot.features.moderation.setup import setup
from bot.i18n import N_
from bot.records.managing import Who


def load(core: Core) -> None:
    bans, results, people = setup(core)

    @core.admin_commands.command(description=N_("Keep a person from this server's tables"))
    @app_commands.describe(
        player=N_("Whom to bar"),
        length=N_("For how long; you are asked if left out"),
        reason=N_("A note for the log; they can see it in their own data"),
    )
    @app_commands.choices(length=choices({key: label for key, (label, _) in TERMS.items()}))
    async def bar(
        interaction: discord.Interaction,
        player: discord.User,
        length: str | None = None,
        reason: app_commands.Range[str, 0, LONGEST_REASON] = "",
    ) -> None:
        who = Who(player.id, name_of(player))
        await core.router.serve(interaction, bans.ban, who, player.bot, length, reason)

    @core.admin_commands.command(description=N_("See who is barred, and lift a bar"))
    @app_commands.describe(player=N_("Whose bar to lift; a list if left out"))
    async def unbar(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        if player:
            await core.router.serve(interaction, bans.lift, player.id)
        else:
            await core.router.serve(interaction, bans.show, 0)

    @core.admin_commands.command(description=N_("Look up, replay or void this server's games"))
    @app_commands.describe(
        player=N_("Only this person's games"), number=N_("Open the game with this number")
    )
    async def games(
        interaction: discord.Interaction,
        player: discord.User | None = None,
        number: app_commands.Range[int, 1] | None = None,
    ) -> None:
        player_id = player.id if player else 0
        if number:
            await core.router.serve(interaction, results.game, player_id, 0, number)
        else:
            await core.router.serve(interaction, results.games, player_id, 0)

    @core.admin_commands.command(description=N_("Take back what a game gave in this server"))
    @app_commands.describe(number=N_("The game's number; a list if left out"))
    async def void(
        interaction: discord.Interaction, number: app_commands.Range[int, 1] | None = None
    ) -> None:
        if number:
            await core.router.serve(interaction, results.void, 0, 0, number, False)
        else:
            await core.router.serve(interaction, results.games, 0, 0)

    @core.admin_commands.command(
        description=N_("Take a person off this server's leaderboards, or put them back")
    )
    @app_commands.describe(player=N_("Whom to take off; leave out for someone who has left"))
    async def unlist(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        if player:
            await core.router.serve(interaction, people.set_listed, False, player.id)
        else:
            await core.router.serve(interaction, people.boards, 0)

    core.add_command(
        "export", N_("Download results and standings as spreadsheets"), results.export, admin=True
    )
    core.add_command(
        "log", N_("Read what this server's managers have done"), people.log, 0, admin=True
    )
