"""The bot's process, from start to signal."""

import asyncio
import contextlib
import gc
import logging
import signal

from bot import __version__
from bot.app import DurakBot
from bot.process import health, installing, login, logs, metrics_server, proxies
from bot.process.config import Settings, given_settings
from bot.process.exits import Exit, Failure
from bot.process.upkeep import database_explained
from db import backups, files

log = logging.getLogger(__name__)

CHECKED_WHOLE = 32 * 2**20
"""Bytes. Reading more at each start would make starting slower with every game ever played."""


async def serve(settings: Settings) -> None:
    logs.set_up(settings.durak_log_level, login.token_of(settings))
    stop = asyncio.Event()
    for kind in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task.
            asyncio.get_running_loop().add_signal_handler(kind, stop.set)
    # A signal only sets the event, so a second one cannot cut the shutdown short.
    with contextlib.suppress(asyncio.CancelledError):
        async with DurakBot(settings.durak_database, links=settings.links) as bot:
            running = asyncio.create_task(_run(bot, settings, stop))
            running.add_done_callback(lambda _: stop.set())
            try:
                await stop.wait()
            finally:
                await _end(running)
    if bot.database.is_lost():
        raise Failure(
            Exit.LOST,
            f"Stopped: {settings.durak_database} or its log was deleted, moved or replaced while"
            " in use. Start again to use what is there now, or first run `durak restore FILE`.",
        )
    if not running.cancelled():
        running.result()
    log.info("Stopped. Open tables resume at the next start.")


async def _run(bot: DurakBot, settings: Settings, stop: asyncio.Event) -> None:
    # All that can fail comes first: a bot that keeps restarting must not use up its logins.
    with database_explained():
        await files.examine(settings.durak_database, read_up_to=CHECKED_WHOLE)
        await bot.database.open()
    async with metrics_server.serving(bot, settings), contextlib.AsyncExitStack() as services:
        for service in bot.core.services:
            await services.enter_async_context(service.running(given_settings()))
        with database_explained():
            await login.log_in(bot, settings)
        await _stay_connected(bot, settings, stop)


async def _stay_connected(bot: DurakBot, settings: Settings, stop: asyncio.Event) -> None:
    log.info("Durak %s. Database: %s", __version__, settings.durak_database)
    if proxy := proxies.proxy_for(login.api_url(settings), settings):
        log.info("Reaching Discord through the proxy %s.", proxy)
    assert bot.application is not None
    print(*installing.links(bot.application), sep="\n", flush=True)
    for line in installing.advice(bot.application):
        log.warning(line)
    # What is loaded by now lives for ever; full collections need not walk it again.
    gc.freeze()
    # Each tap makes hundreds of short-lived objects; by default most are walked before they die.
    gc.set_threshold(10_000, 20, 100)
    beating = asyncio.create_task(
        health.beat(settings.durak_database, lambda: bot.connected, bot.database.is_lost)
    )
    beating.add_done_callback(lambda _: None if beating.cancelled() else stop.set())
    copying = asyncio.create_task(
        backups.keep_daily(settings.durak_database, settings.durak_backups)
    )
    bot.core.loop_lag.start()
    try:
        with login.explained(proxy):
            await bot.connect()
    finally:
        bot.core.loop_lag.stop()
        beating.cancel()
        await _end(copying)


async def _end(task: asyncio.Task[None]) -> None:
    # discord.py swallows a cancellation that comes while it is reconnecting.
    while task.cancel():
        await asyncio.wait([task], timeout=0.25)
