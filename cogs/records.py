"""Commands that show the records."""

import discord
from discord import app_commands

from bot.chat.slash import choices
from bot.core import Core
from bot.handlers.history import History
from bot.handlers.leaderboards import LeaderboardPages
from bot.handlers.stats import Stats
from bot.i18n import N_
from bot.screens.leaderboard import rankings


def load(core: Core) -> None:
    records, leaderboards, games = Stats(core), LeaderboardPages(core), History(core)
    labels = {name: label for name, (label, _) in rankings(core.rankings).items()}

    @core.commands.command(description=N_("Show a player's record"))
    @app_commands.describe(player=N_("Whose record; your own if left out"))
    async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        await core.router.serve(interaction, records.show, player or interaction.user)

    @core.commands.command(description=N_("See the best players, and the hall of fools"))
    @app_commands.describe(ranking=N_("Which ranking"))
    @app_commands.choices(ranking=choices(labels))
    async def leaderboard(interaction: discord.Interaction, ranking: str = "all") -> None:
        await core.router.serve(interaction, leaderboards.ranks, "server", 0, ranking)

    core.add_command("history", N_("List your games, to watch or review one"), games.show, 0)
