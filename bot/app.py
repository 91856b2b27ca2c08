"""The Discord client, and the list of what it is made of."""

import asyncio
import contextlib
import importlib
import logging
import time
from pathlib import Path
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from bot.chat import raw
from bot.chat.command_sync import CommandSync
from bot.chat.components import NO_MENTIONS
from bot.chat.delivery.rest_watch import RestWatch
from bot.chat.emoji import upload_deck
from bot.chat.slash import Descriptions
from bot.core import Core
from bot.links import Links
from bot.records.deals import Shuffler
from bot.tables.clock import Clock
from bot.tables.outages import REST
from bot.tables.timing import Pace
from db.connection import Database

log = logging.getLogger(__name__)

COGS = (
    "home",
    "start",
    "rooms",
    "quick",
    "career",
    "daily",
    "invitations",
    "seated",
    "slow",
    "notifications",
    "tournaments",
    "web",
    "puzzles",
    "lesson",
    "guide",
    "seasons",  # Before the leaderboard's command, which offers its ranking.
    "records",
    "reviews",
    "takeback",
    "ahead",
    "talk",
    "achievements",
    "preferences",
    "privacy",
    "moderation",
    "settings",
)
"""The files of `cogs/`, in the order in which their buttons stand on a shared screen."""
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


def _monotonic_epoch() -> float:
    """Added to the monotonic clock, it gives a time of day that never steps."""
    return discord.utils.utcnow().timestamp() - time.monotonic()


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


class DurakBot(commands.AutoShardedBot):
    """Builds the core and its features, and passes Discord's events on to them."""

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
        raw.guard_global_limit(self, trace)
        raw.limit_gateway_tries(self)
        trace.on_request_start.append(raw.add_user_agent)
        self._epoch = _monotonic_epoch()
        self.clock = clock = clock or Clock(lambda: self._epoch + time.monotonic())
        self.database = Database(database)
        self.core = core = Core(
            self,
            self,
            self.database,
            clock,
            pace or Pace(),
            shuffler or Shuffler(),
            links or Links(),
        )
        self.heartbeats: dict[int, raw.Heartbeat] = {}
        self._guilds_at_drop: dict[int, list[discord.Guild]] = {}
        raw.on_raw_interaction(self, core.delivery.burial.heard)
        RestWatch(trace, self, clock, core.outages)
        for name in COGS:
            importlib.import_module(f"cogs.{name}").load(core)
        self.tree.add_command(core.commands)
        self.tree.add_command(core.admin_commands)

    @property
    def connected(self) -> bool:
        """Discord's API answers, and every shard has a working gateway connection."""
        return self.core.outages.links_up() >= {REST, *range(self.shard_count or 1)}

    async def setup_hook(self) -> None:
        self._epoch = _monotonic_epoch()
        await self.core.open()
        await self.tree.set_translator(Descriptions())
        deck = self.clock.tasks.spawn(self._upload_deck())
        sync = CommandSync(self, self.clock).start()
        # Long enough to find a deck that is there already, so resumed hands keep their cards.
        await asyncio.wait([deck, sync], timeout=DECK_WAIT)

        await self.core.resume()

    async def close(self) -> None:
        # Every move is on disk already; the grace only lets answers under way reach people.
        await self.clock.stop(SHUTDOWN_GRACE)
        self.core.workers.close()
        await self.core.uptime.note()
        await self.database.close()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(SHUTDOWN_GRACE):
                await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.core.router.tap(interaction)

    async def on_shard_connect(self, shard_id: int) -> None:
        # A new session replaces each server that the bot is still in, and leaves the rest cached.
        before = self._guilds_at_drop.pop(shard_id, [])
        gone = {guild.id for guild in before if self.get_guild(guild.id) is guild}
        await self.core.messages.lose_boards(lambda place: place.guild_id in gone)
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.heartbeats[shard_id] = raw.Heartbeat(self, shard_id)
        await self.core.outages.up(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._guilds_at_drop[shard_id] = [g for g in self.guilds if g.shard_id == shard_id]
        self.core.outages.down(shard_id)

    async def on_ready(self) -> None:
        log.info("Ready as %s. Servers: %d.", self.user, len(self.guilds))
        # Servers that removed the bot while it was away send no event.
        await self.core.messages.lose_boards(
            lambda p: bool(p.has_access and p.guild_id and not self.get_guild(p.guild_id))
        )

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.core.messages.lose_boards(lambda place: place.guild_id == guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.core.messages.lose_boards(lambda place: place.channel_id == channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.core.messages.lose_boards(lambda place: place.channel_id == thread.thread_id)

    async def on_thread_remove(self, thread: discord.Thread) -> None:
        thread.me = None  # The library leaves the bot a member.

    def shard_is_open(self, shard: int) -> bool:
        info = self.get_shard(shard)
        return info is None or not info.is_closed()

    def shard_of(self, guild_id: int | None) -> int:
        return ((guild_id or 0) >> 22) % (self.shard_count or 1)

    async def _upload_deck(self) -> None:
        if not await upload_deck(self, self.core.emoji):
            self.clock.after(RETRY_SETUP, lambda: self.clock.tasks.spawn(self._upload_deck()))
