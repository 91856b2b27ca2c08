"""Ending seasons on time, and announcing each end once."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.automod import or_masked
from bot.chat.components import NO_MENTIONS, to_view
from bot.chat.faults import Fault, Undelivered, bounded_call
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.seasons import screens
from bot.features.seasons.roles import Roles
from bot.features.seasons.season import Season
from bot.features.seasons.store import SeasonStore
from bot.screens.layout import Layout
from bot.tables.alarms import Alarms, CatchUp

SOON, LATER = 60, 3600
"""Seconds to the next try, after a fault that passes and after one that a manager must mend."""
GIVE_UP_SECONDS = 7 * 24 * 3600
CLOCK_MARGIN = 60


class SeasonEnds:
    """One timer, for whichever season is due first."""

    def __init__(self, core: Core, seasons: SeasonStore, roles: Roles) -> None:
        self.core, self._seasons, self._roles = core, seasons, roles
        self._client, self._clock = core.client, core.clock
        self._alarms, self._runs = Alarms(core.clock), CatchUp(core.clock, self._run)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def look(self, *_: object) -> None:
        self._wake()

    async def announce(self, guild_id: int, number: int, here: Reply | None = None) -> None:
        """`here` posts by a tap's own token, which reaches channels that the bot's does not."""
        self._roles.refresh(guild_id, at_once=True)
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            season = await self._seasons.get(guild_id, number)
            if season is None or season.ended_at is None or season.announced:
                return
            try:
                if here:
                    await self._announce_by(here.public, season)
                elif not await self._was_posted(season):
                    await self._announce_by(partial(self._post, season), season)
            except Undelivered as failure:
                now, passing = self._clock.wall(), failure.fault is Fault.PASSING
                until = now + (SOON if passing else LATER)
                hopeless = not passing and now - season.ended_at > GIVE_UP_SECONDS
                await self._seasons.update(season, announce_at=None if hopeless else until)
            else:
                await self._seasons.update(season, announced=True, announce_at=None)

    def _wake(self) -> None:
        self._runs.wake("seasons")

    async def _run(self, key: str) -> None:
        with self._alarms.retrying(key, SOON, self._wake):
            await self._seasons.end_due(self._clock.wall())
            # One by one: every server of a time zone is due in the same second.
            for season in await self._seasons.to_announce(self._clock.wall()):
                await self.announce(season.guild_id, season.number)
            await self._seasons.sweep()
            if (due := await self._seasons.next_due()) is None:
                self._alarms.cancel(key)
            else:  # Hourly at least, as the host's clock may be put right.
                self._alarms.set(key, min(due - self._clock.wall(), LATER), self._wake)

    async def _post(self, season: Season, drawn: Layout) -> None:
        await self._seasons.update(season, tried_at=self._clock.wall())
        async with bounded_call():
            # The nonce makes Discord drop the library's own repeat of a call that got through.
            await self._client.get_partial_messageable(season.channel_id).send(
                view=to_view(drawn), allowed_mentions=NO_MENTIONS, nonce=f"season-{season.id}"
            )

    async def _was_posted(self, season: Season) -> bool:
        """The last try may have got through just before a kill, or with its receipt lost."""
        if season.tried_at is None:
            return False
        since = datetime.fromtimestamp(season.tried_at - CLOCK_MARGIN, UTC)
        channel = self._client.get_partial_messageable(season.channel_id)
        async with bounded_call():
            async for message in channel.history(after=since, limit=200):
                parts = discord.ui.LayoutView.from_message(message).walk_children()
                ids = [part.custom_id for part in parts if isinstance(part, discord.ui.Button)]
                if message.author == self._client.user and screens.standings_id(season) in ids:
                    return True
        return False

    async def _announce_by(
        self, send: Callable[[Layout], Awaitable[object]], season: Season
    ) -> None:
        settings = await self.core.servers.get(season.guild_id)
        board = await self.core.records.leaderboard(season.scope, "all", 0, 0, season.started_at)
        newest = await self._seasons.get(season.guild_id)
        champions = await self._seasons.champions(season)
        running = newest if newest and newest.ended_at is None else None
        await or_masked(
            send,
            lambda say: screens.announcement(say, season, champions, board.rows, running),
            self.core.translators[settings.language or season.language],
        )
