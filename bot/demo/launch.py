"""Starting the bot and the page, and stopping them."""

import asyncio
import contextlib
import logging
import signal
import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator
from pathlib import Path

import discord

from bot.app import DurakBot
from bot.demo.community import Community
from bot.demo.regulars import attending
from bot.demo.server import serving
from bot.demo.simulator import Simulator
from bot.demo.skipping import SkippingClock
from bot.demo.wiring import attach
from bot.tables.timing import Pace

EMOJI_WAIT = 20


async def play(port: int, *, browser: bool) -> None:
    logging.getLogger("discord").setLevel(logging.ERROR)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    ended = asyncio.Event()
    with contextlib.suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, ended.set)
    with tempfile.TemporaryDirectory(prefix="durak-demo-") as folder:
        # The simulator has no rate limits for a board to wait on.
        pace = Pace(board=0)
        bot = DurakBot(
            Path(folder, "demo.sqlite3"), pace=pace, clock=SkippingClock(), shard_count=1
        )
        async with (
            running(bot) as community,
            attending(bot, community, pace),
            serving(community, port) as url,
        ):
            print(f"Play at {url}\nCtrl-C ends the demo.", flush=True)
            if browser:
                # Some launchers return only when the browser closes.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            await ended.wait()


@contextlib.asynccontextmanager
async def running(bot: discord.AutoShardedClient) -> AsyncIterator[Community]:
    """The bot, logged in to a simulator and invited to its servers."""
    clock = getattr(bot, "clock", None)
    simulator = Simulator(clock if isinstance(clock, SkippingClock) else SkippingClock())
    try:
        # First, so that the services' tasks reach the simulator too.
        await attach(bot, simulator)
        async with contextlib.AsyncExitStack() as services:
            offered = bot.core.services if isinstance(bot, DurakBot) else []
            for service in offered:
                await services.enter_async_context(service.demonstrating())
            # A slow machine is still drawing the deck, and a first hand would be plain text.
            await simulator.until(lambda: bool(simulator.emoji_pictures), EMOJI_WAIT)
            community = Community(simulator)
            community.has_card_table = bool(offered)
            yield community
    finally:
        await bot.close()
