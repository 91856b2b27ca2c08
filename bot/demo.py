"""`durak demo`: the real bot on a simulated Discord, played in the browser."""

import asyncio
import contextlib
import contextvars
import io
import logging
import signal
import tempfile
import time
import webbrowser
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

import discord
import simcord
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.builders import ChannelHandle
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker

from bot.app import DurakBot
from bot.art import card_emoji
from bot.hosting.exits import Exit, Failure
from bot.tables.clock import Clock
from bot.tables.tasks import Tasks
from bot.tables.timing import Pace

LOOK_EVERY = 0.05


class Outside(Tasks):
    """Runs work where SimCord does not wait for it. Otherwise a tap would show its answer only
    after all the computers' moves that follow it."""

    outside: contextvars.Context | None = None

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return self.context().run(super().spawn, work)

    def context(self) -> contextvars.Context:
        return self.outside.copy() if self.outside else contextvars.copy_context()


class WallClock(Clock):
    tasks: Outside

    def __init__(self) -> None:
        super().__init__(time.time, Outside())

    def after(self, seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
        return self.tasks.context().run(super().after, seconds, callback)


class OwnPictures(MediaWorker):
    """SimCord vets each picture in a new process, eight at most at a time, which leaves a fresh
    hand showing broken images. The pictures here are the bot's own, so they go straight through."""

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        width, height = Image.open(io.BytesIO(blob)).size
        return MediaInfo("PNG", width, height, 1, width * height * 4, blob, "image/png")


def preview_of(env: simcord.Env, bot: DurakBot, channel: ChannelHandle, **options: Any) -> Preview:
    # SimCord drops an uploaded emoji's picture, so the preview is handed them.
    ids = {card: discord.PartialEmoji.from_str(face).id for card, face in bot.faces.items()}
    assets = {f"{CDN_BASE}/emojis/{ids[card]}.png": ("card.png", card_emoji(card)) for card in ids}
    preview = env.preview(channel, assets=assets, **options)
    preview._media_worker = OwnPictures()
    return preview


async def play(port: int, *, browser: bool) -> None:
    logging.getLogger("discord").setLevel(logging.ERROR)
    clock = WallClock()
    with tempfile.TemporaryDirectory(prefix="durak-demo-") as folder:
        bot = DurakBot(Path(folder, "demo.sqlite3"), pace=Pace(board=0), clock=clock, shard_count=1)
        async with simcord.run(bot, settle_timeout=30) as env:
            clock.tasks.outside = contextvars.copy_context()
            try:
                await _host(env, bot, port, browser)
            finally:
                await bot.close()


async def _host(env: simcord.Env, bot: DurakBot, port: int, browser: bool) -> None:
    guest = env.create_user("Guest")
    guild = env.create_guild("Durak demo", owner=guest)
    channel, player = guild.create_text_channel("durak"), guild.add_member(guest)
    await player.slash(channel, "durak start", computers=2)
    async with contextlib.AsyncExitStack() as stack:
        try:
            preview = preview_of(env, bot, channel, viewers=[player], layout="channel", port=port)
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise Failure(Exit.SETTINGS, f"Cannot open the demo on port {port}: {error}") from None
        print(f"Play at {preview.url}\nTap Deal to begin. Ctrl-C ends the demo.", flush=True)
        if browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        closed = asyncio.create_task(preview.wait_closed())
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, closed.cancel)
        await _redraw_until(closed, env, preview)


async def _redraw_until(closed: asyncio.Task[None], env: simcord.Env, preview: Preview) -> None:
    """The page redraws by itself only after a tap. It drops a tap made on an outdated drawing,
    so it is redrawn once for each burst of edits, and not otherwise."""
    drawn = seen = len(env.http_requests)
    while not closed.done():
        await asyncio.sleep(LOOK_EVERY)
        settled, seen = seen == len(env.http_requests), len(env.http_requests)
        if settled and seen != drawn:
            with contextlib.suppress(simcord.SetupError):  # A tap is under way; look again.
                await preview.refresh()
                drawn = seen
