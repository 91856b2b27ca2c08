"""Ending seasons on time, and announcing each end once."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from weakref import WeakValueDictionary

import discord

from bot.chat.components import NO_MENTIONS, to_view
from bot.chat.faults import Fault, Undelivered, bounded_call
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.seasons import screens
from bot.features.seasons.roles import Roles
from bot.features.seasons.season import Season
from bot.features.seasons.store import SeasonStore
from bot.screens.layout import Layout
from bot.tables.clock import Timer
from bot.tables.errors import StoreError

SOON, LATER = 60, 3600
"""Seconds to the next try, after a fault that passes and after one that a manager must mend."""
GIVE_UP_SECONDS = 7 * 24 * 3600
CLOCK_MARGIN = 60


class SeasonEnds:
    """One timer, for whichever season is due first."""

    def __init__(self, core: Core, seasons: SeasonStore, roles: Roles) -> None:
        self.core, self._seasons, self._roles = core, seasons, roles
        self._client, self._clock = core.client, core.clock
        self._timer: Timer | None = None
        self._due = 0.0
        self._running = asyncio.Lock()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def look(self, *_: object) -> None:
        self._wake(0)

    def _wake(self, after: float) -> None:
        """Look at the seasons in so many seconds, or sooner if that is planned already."""
        due = self._clock.now() + after
        if self._timer and self._due <= due:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._due = self._clock.after(after, self._ring), due

    async def announce(self, season: Season) -> None:
        self._roles.refresh(season.guild_id, at_once=True)
        async with self._unannounced(season) as current:
            if current is None:
                return
            try:
                if not await self._was_posted(current):
                    await self._post(current)
            except Undelivered as failure:
                now = self._clock.wall()
                until = now + (SOON if failure.fault is Fault.PASSING else LATER)
                old = now - (current.ended_at or now) > GIVE_UP_SECONDS
                hopeless = old and failure.fault is not Fault.PASSING
                await self._seasons.update(current, announce_at=None if hopeless else until)
            else:
                await self._seasons.update(current, announced=True, announce_at=None)

    async def announce_here(self, reply: Reply, season: Season) -> None:
        """By the tap's own token, which reaches channels that the bot's does not."""
        async with self._unannounced(season) as current:
            if current is not None:
                await reply.public(await self._announcement(current))
                await self._seasons.update(current, announced=True, announce_at=None)

    @contextlib.asynccontextmanager
    async def _unannounced(self, season: Season) -> AsyncIterator[Season | None]:
        async with self._locks.setdefault(season.id, asyncio.Lock()):
            current = await self._seasons.get(season.guild_id, season.number)
            yield current if current and current.ended_at and not current.announced else None

    def _ring(self) -> None:
        self._timer = None
        self._clock.tasks.spawn(self._run())

    async def _run(self) -> None:
        async with self._running:
            due: float | None = self._clock.wall() + SOON  # Whatever goes wrong, time goes on.
            try:
                await self._seasons.end_due(self._clock.wall())
                # One by one: every server of a time zone is due in the same second.
                for season in await self._seasons.to_announce(self._clock.wall()):
                    await self.announce(season)
                due = await self._seasons.next_due()
            except StoreError:
                due = self._clock.wall() + SOON
            finally:
                if due is not None:  # Hourly at least, as the host's clock may be put right.
                    self._wake(min(max(due - self._clock.wall(), 0.0), LATER))

    async def _post(self, season: Season) -> None:
        view = to_view(await self._announcement(season))
        await self._seasons.update(season, tried_at=self._clock.wall())
        async with bounded_call():
            # The nonce makes Discord drop the library's own repeat of a call that got through.
            await self._client.get_partial_messageable(season.channel_id).send(
                view=view, allowed_mentions=NO_MENTIONS, nonce=f"season-{season.id}"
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

    async def _announcement(self, season: Season) -> Layout:
        settings = await self.core.servers.get(season.guild_id)
        board = await self.core.records.leaderboard(season.scope, "all", 0, 0, season.started_at)
        newest = await self._seasons.get(season.guild_id)
        return screens.announcement(
            self.core.translators[settings.language or season.language],
            season,
            await self._seasons.champions(season),
            board.rows,
            newest if newest and newest.ended_at is None else None,
        )
