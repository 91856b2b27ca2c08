"""Behind `/durak stats`."""

import contextlib

import discord

from bot.chat.reply import Reply, name_of
from bot.chat.sharing import Shares
from bot.core import Core
from bot.records.standings import EVERYWHERE, Standing
from bot.screens import stats
from bot.screens.stats import Record
from bot.tables.errors import StoreError


class Stats:
    def __init__(self, core: Core) -> None:
        self.core = core
        self.core.router.after_command.append(lambda r: note_name(core, r, r.interaction.user))
        self._shares = Shares()
        core.router.route(share=self._share, stats=lambda r: self.show(r, r.interaction.user))

    async def show(self, reply: Reply, player: discord.User | discord.Member) -> None:
        own = player.id == reply.user_id
        record = await self._record(reply, player, private=own)
        await reply.show(stats.stats(reply.say, record, own=own, shared=self._shares.done(reply)))

    async def _share(self, reply: Reply) -> None:
        if self._shares.done(reply):
            await reply.acknowledge()
            return
        with self._shares.sharing(reply):
            own = await self._record(reply, reply.interaction.user, private=True)
            public = await self._record(reply, reply.interaction.user, private=False)
            await reply.update(stats.stats(reply.say, own, own=True, shared=True))
        await reply.publish(lambda say: stats.stats(say, public, own=False))

    async def _record(
        self, reply: Reply, player: discord.User | discord.Member, *, private: bool
    ) -> Record:
        records, guild_id = self.core.records, reply.guild_id
        await note_name(self.core, reply, player)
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
            await records.ratings(charted, player.id),
            *(await records.rivals(circle, player.id) if circle is not None else ([], None)),
            await records.best_partner(circle, player.id) if circle is not None else None,
            [line for add in self.core.stats for line in await add(reply, player.id, private)],
        )


async def note_name(core: Core, reply: Reply, player: discord.User | discord.Member) -> None:
    """The bot hears of a new name only when it meets its owner."""
    with contextlib.suppress(StoreError):
        await core.records.rename(player.id, reply.guild_id, name_of(player))
