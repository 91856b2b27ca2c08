"""The Discord client, and all the wiring."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from bot.ai.workers import WorkerPool
from bot.command_sync import CommandSync
from bot.links import Links
from bot.metrics import LoopLag
from bot.records.deals import Shuffler
from bot.tables.clock import Clock
from bot.tables.dealer import Dealer
from bot.tables.errors import StoreError
from bot.tables.matchmaker import Matchmaker
from bot.tables.outages import REST, Outages
from bot.tables.registry import Registry
from bot.tables.steady_time import SteadyTime
from bot.tables.table import Place
from bot.tables.timekeeper import Timekeeper
from bot.tables.timing import Pace
from bot.ui import raw
from bot.ui.components import NO_MENTIONS
from bot.ui.delivery.address import REMINDER
from bot.ui.delivery.chat import Chat
from bot.ui.delivery.index import MessageIndex
from bot.ui.delivery.load import Load
from bot.ui.delivery.message import Delivery
from bot.ui.delivery.reminders import Reminders
from bot.ui.delivery.requeue import Requeue
from bot.ui.delivery.rest_watch import RestWatch
from bot.ui.delivery.transport import Transport
from bot.ui.emoji import upload_deck
from bot.ui.global_limit import guard_global_limit
from bot.ui.hand_taps import HandTaps
from bot.ui.router import Router
from bot.ui.seating_taps import SeatingTaps
from bot.ui.tap_answers import TapAnswers
from bot.ui.voice import CardEmoji
from bot.wiring.clubs import ClubsFeature
from bot.wiring.coach import CoachFeature
from bot.wiring.core import Core
from bot.wiring.tournaments import TournamentsFeature
from cogs.base import Services
from cogs.durak import Descriptions, Durak
from db.connection import Database
from db.mentions import MentionStore
from db.messages import MessageStore
from db.personal_data import PersonalDataStore
from db.records import RecordStore
from db.servers import ServerStore
from db.tables import TableStore

log = logging.getLogger(__name__)

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
RETRY_SETUP = 600
DECK_WAIT = 2.0
SHUTDOWN_GRACE = 1.5


def utc_now() -> float:
    return discord.utils.utcnow().timestamp()


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


class DurakBot(commands.AutoShardedBot):
    """Builds every part of the bot, and passes Discord's events on to them."""

    def __init__(
        self,
        database: Path,
        *,
        pace: Pace | None = None,
        clock: Clock | None = None,
        links: Links | None = None,
        shuffler: Shuffler | None = None,
        **options: Any,
    ) -> None:
        trace = aiohttp.TraceConfig()
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=NO_MENTIONS,
            max_messages=None,
            http_trace=trace,
            **options,
        )
        guard_global_limit(self)
        self.links, self.loop_lag = links or Links(), LoopLag()
        pace, shuffler = pace or Pace(), shuffler or Shuffler()
        self._time = SteadyTime(utc_now)
        self.clock = clock = clock or Clock(self._time)
        self.database = Database(database)
        self.emoji, chat = CardEmoji(), Chat()
        raw.on_raw_interaction(self, chat.heard)
        self._guilds_at_drop: dict[int, list[discord.Guild]] = {}
        self.registry = registry = Registry(TableStore(self.database, clock.wall), clock)
        self._workers = workers = WorkerPool()
        self._outages = Outages(registry, clock, self)
        RestWatch(trace, self, clock, self._outages)
        self._dealer = dealer = Dealer(registry, clock, workers, shuffler)
        self._router = router = Router(registry, clock, self.emoji, chat)

        self._message_store = store = MessageStore(self.database)
        transport = Transport(self, clock.now)
        load = Load(clock.now, pace, lambda: self.loop_lag.seconds, lambda: len(registry.tables))
        delivery = Delivery(registry, dealer, clock, store, transport, load, chat, router.voices)
        self._messages = messages = MessageIndex(delivery)
        self._reminders = Reminders(delivery, messages)
        timekeeper = Timekeeper(registry, clock, workers, pace, shuffler, self._outages)
        registry.watchers += [messages, self._reminders, timekeeper]

        records, servers = RecordStore(self.database), ServerStore(self.database)
        matchmaker = Matchmaker(registry, clock, shuffler, records)
        matchmaker.is_full = lambda: load.full
        answers = TapAnswers(registry, dealer, messages)
        SeatingTaps(router, answers, registry, matchmaker, dealer, self._reminders)
        HandTaps(router, answers, dealer, messages, records, registry)
        registry.watchers.append(Requeue(clock, matchmaker, servers, messages, self._reminders))
        self._outages.on_return.append(messages.retry_failed)
        self._services = Services(
            router,
            clock,
            registry,
            matchmaker,
            dealer,
            messages,
            records,
            servers,
            self._reminders,
            transport,
            PersonalDataStore(self.database),
            self.links,
            MentionStore(self.database),
        )
        core = Core(
            self, self.database, self._services, delivery, workers, self._outages, shuffler, pace
        )
        self._features = [ClubsFeature(core), TournamentsFeature(core), CoachFeature(core)]

    @property
    def connected(self) -> bool:
        """Discord's API answers, and every shard has a working gateway connection."""
        return self._outages.links_up() >= {REST, *range(self.shard_count or 1)}

    async def setup_hook(self) -> None:
        self._time.set()
        await self.database.open()
        for feature in self._features:
            await feature.load()
        await self.add_cog(Durak(self._services))
        await self.tree.set_translator(Descriptions())
        deck = self.clock.tasks.spawn(self._upload_deck())
        sync = CommandSync(self, self.clock).start()
        # Long enough to find a deck that is there already, so resumed hands keep their cards.
        await asyncio.wait([deck, sync], timeout=DECK_WAIT)

        saved = await self._message_store.load(self.clock.now())
        await self.registry.restore()
        saved = [row for row in saved if row.table_id in self.registry.tables]
        self._messages.restore(row for row in saved if row.owner != REMINDER)
        self._reminders.restore(row for row in saved if row.owner == REMINDER)
        for feature in self._features:
            await feature.resume()
        log.info("Open tables resumed: %d.", len(self.registry.tables))

    async def close(self) -> None:
        # Every move is on disk already; the grace only lets answers under way reach people.
        await self.clock.stop(SHUTDOWN_GRACE)
        self._workers.close()
        await self.database.close()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(SHUTDOWN_GRACE):
                await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self._router.tap(interaction)

    async def on_shard_connect(self, shard_id: int) -> None:
        # A new session replaces each server that the bot is still in, and leaves the rest cached.
        before = self._guilds_at_drop.pop(shard_id, [])
        gone = {guild.id for guild in before if self.get_guild(guild.id) is guild}
        await self._lose_boards(lambda place: place.guild_id in gone)
        await self._outages.up(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._outages.up(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._guilds_at_drop[shard_id] = [g for g in self.guilds if g.shard_id == shard_id]
        self._outages.down(shard_id)

    async def on_ready(self) -> None:
        log.info("Ready as %s. Servers: %d.", self.user, len(self.guilds))
        # Servers that removed the bot while it was away send no event.
        await self._lose_boards(
            lambda p: bool(p.has_access and p.guild_id and not self.get_guild(p.guild_id))
        )

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._lose_boards(lambda place: place.guild_id == guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_boards(lambda place: place.channel_id == channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose_boards(lambda place: place.channel_id == thread.thread_id)

    def shard_is_open(self, shard: int) -> bool:
        info = self.get_shard(shard)
        return info is None or not info.is_closed()

    def shard_of(self, guild_id: int | None) -> int:
        return ((guild_id or 0) >> 22) % (self.shard_count or 1)

    async def _lose_boards(self, gone: Callable[[Place], bool]) -> None:
        with contextlib.suppress(StoreError):  # The next edit of each board finds out again.
            await self._dealer.lose_boards(lambda t: bool(t.mode.board and gone(t.mode.board)))

    async def _upload_deck(self) -> None:
        if not await upload_deck(self, self.emoji):
            self.clock.after(RETRY_SETUP, lambda: self.clock.tasks.spawn(self._upload_deck()))
