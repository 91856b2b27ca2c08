"""`/durak admin`, for a server's managers."""

import discord
from discord import app_commands

from bot.i18n import N_
from bot.records.moderation import Who
from bot.ui.layouts.moderation import DAY, LONGEST_REASON
from bot.ui.reply import Reply, name_of
from bot.ui.self_check import SelfCheck
from cogs.bars import BarPages
from cogs.base import Commands, managed_server, may_open_here
from cogs.moderation import ModerationPages
from cogs.server_games import GamePages

_TERMS = {
    "hour": (N_("An hour"), 3600),
    "day": (N_("A day"), DAY),
    "week": (N_("A week"), 7 * DAY),
    "month": (N_("30 days"), 30 * DAY),
    "forever": (N_("For good"), None),
}
_TERM_CHOICES = [app_commands.Choice(name=label, value=key) for key, (label, _) in _TERMS.items()]


class AdminCommands(Commands):
    admin = app_commands.Group(name="admin", description=N_("Tools for this server's managers"))

    async def cog_load(self) -> None:
        await super().cog_load()
        self._bar_pages = BarPages(self.services)
        self._moderation_pages = ModerationPages(self.services)
        self._game_pages = GamePages(self.services)

    @admin.command(description=N_("Keep a person from this server's tables"))
    @app_commands.describe(
        player=N_("Whom to bar"),
        length=N_("For how long; for good if left out"),
        reason=N_("A note for the log; they can see it in their own data"),
    )
    @app_commands.choices(length=_TERM_CHOICES)
    async def bar(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        length: str = "forever",
        reason: app_commands.Range[str, 0, LONGEST_REASON] = "",
    ) -> None:
        who, seconds = Who(player.id, name_of(player)), _TERMS[length][1]
        await self.router.serve(interaction, self._bar_pages.bar, who, seconds, reason)

    @admin.command(description=N_("See who is barred, and lift a bar"))
    @app_commands.describe(player=N_("Whose bar to lift; a list if left out"))
    async def unbar(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        if player:
            await self.router.serve(interaction, self._bar_pages.lift, player.id)
        else:
            await self.router.serve(interaction, self._bar_pages.bars, 0)

    @admin.command(description=N_("Look up, replay or void this server's games"))
    @app_commands.describe(
        player=N_("Only this person's games"), number=N_("Open the game with this number")
    )
    async def games(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        number: app_commands.Range[int, 1] | None = None,
    ) -> None:
        player_id = player.id if player else 0
        if number:
            await self.router.serve(interaction, self._game_pages.game, player_id, 0, number)
        else:
            await self.router.serve(interaction, self._game_pages.games, player_id, 0)

    @admin.command(description=N_("Take back what a game gave in this server"))
    @app_commands.describe(number=N_("The game's number; a list if left out"))
    async def void(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1] | None = None
    ) -> None:
        if number:
            await self.router.serve(interaction, self._game_pages.void, 0, 0, number, False)
        else:
            await self.router.serve(interaction, self._game_pages.games, 0, 0)

    @admin.command(description=N_("Take a person off this server's leaderboards, or put them back"))
    @app_commands.describe(player=N_("Whom to take off; leave out for someone who has left"))
    async def unlist(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        if player:
            await self.router.serve(interaction, self._moderation_pages.unlist, player.id)
        else:
            await self.router.serve(interaction, self._moderation_pages.boards, 0)

    @admin.command(description=N_("Download results and standings as spreadsheets"))
    async def export(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._game_pages.export)

    @admin.command(description=N_("Read what this server's managers have done"))
    async def log(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._moderation_pages.log, 0)

    @admin.command(description=N_("Test that the bot works in this channel (needs Manage Server)"))
    async def check(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._check)

    async def _check(self, reply: Reply) -> None:
        managed_server(reply)
        allowed = may_open_here(reply, await self.server_settings(reply))
        await SelfCheck(reply, self.transport).run(tables_allowed=allowed)
