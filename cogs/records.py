"""Commands that show the records."""

import contextlib
from collections import deque

import discord
from discord import app_commands

from bot.i18n import N_
from bot.records.standings import EVERYWHERE, Standing
from bot.tables.errors import StoreError
from bot.ui.faults import Undelivered
from bot.ui.layouts import stats
from bot.ui.layouts.leaderboard import RANKINGS
from bot.ui.layouts.stats import Record
from bot.ui.reply import Reply, name_of
from cogs.base import Commands
from cogs.leaderboards import LeaderboardPages

_RANKING_CHOICES = [
    app_commands.Choice(name=label, value=str(name)) for name, (label, _) in RANKINGS.items()
]


class RecordCommands(Commands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.after_command.append(lambda r: self._rename(r, r.interaction.user))
        self._shared: deque[int] = deque(maxlen=1000)
        self.router.route(share=self._share)
        self._leaderboard_pages = LeaderboardPages(self.services)

    @app_commands.command(description=N_("Show a player's record"))
    @app_commands.describe(player=N_("Whose record; your own if left out"))
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        await self.router.serve(interaction, self._stats, player or interaction.user)

    @app_commands.command(description=N_("See the best players, and the hall of fools"))
    @app_commands.describe(ranking=N_("Which ranking"))
    @app_commands.choices(ranking=_RANKING_CHOICES)
    async def leaderboard(self, interaction: discord.Interaction, ranking: str = "all") -> None:
        await self.router.serve(interaction, self._leaderboard_pages.ranks, "server", 0, ranking)

    async def _stats(self, reply: Reply, player: discord.User | discord.Member) -> None:
        own = player.id == reply.user_id
        record = await self._record(reply, player, private=own)
        await reply.private(stats.stats(reply.say, record, own=own))

    async def _share(self, reply: Reply) -> None:
        # The second tap of a double tap is sent before the button can be greyed.
        page, user = reply.interaction.message, reply.interaction.user
        if page is None or page.id in self._shared:
            await reply.acknowledge()
            return
        self._shared.append(page.id)
        try:
            own = await self._record(reply, user, private=True)
            public = await self._record(reply, user, private=False)
            await reply.update(stats.stats(reply.say, own, own=True, shared=True))
        except (StoreError, Undelivered):
            self._shared.remove(page.id)  # Nothing was posted, so the button has to work again.
            raise
        await reply.public(stats.stats(reply.say, public, own=False))

    async def _record(
        self, reply: Reply, player: discord.User | discord.Member, *, private: bool
    ) -> Record:
        records, guild_id = self.records, reply.guild_id
        await self._rename(reply, player)
        here = await records.standing(guild_id, "people", player.id) if guild_id else Standing()
        overall = await records.standing(EVERYWHERE, "people", player.id)
        # The chart sits under the last rating shown.
        charted = (
            guild_id
            if guild_id and (here.games, here.rating) == (overall.games, overall.rating)
            else EVERYWHERE
        )
        # Whom a person plays elsewhere is for their eyes only.
        circle = EVERYWHERE if private else guild_id
        return Record(
            name_of(player),
            here,
            overall,
            await records.standing(EVERYWHERE, "computers", player.id),
            await records.standing(EVERYWHERE, "unrated", player.id),
            (await records.profile(player.id)).career,
            await records.ratings(charted, player.id),
            *(await records.rivals(circle, player.id) if circle is not None else ([], None)),
            await records.best_partner(circle, player.id) if circle is not None else None,
        )

    async def _rename(self, reply: Reply, player: discord.User | discord.Member) -> None:
        # The bot hears of a new name only when it meets its owner.
        with contextlib.suppress(StoreError):
            await self.records.rename(player.id, reply.guild_id, name_of(player))
