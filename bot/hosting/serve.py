"""The bot's process, from start to signal."""

import asyncio
import contextlib
import gc
import logging
import signal

from bot.app import DurakBot, invite_link
from bot.config import Settings
from bot.hosting import health, login, logs
from bot.hosting.upkeep import database_explained

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    logs.set_up(settings.durak_log_level, login.token_of(settings))
    bot = DurakBot(settings.durak_database)
    running = asyncio.create_task(_run(bot, settings))
    for stop in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task.
            asyncio.get_running_loop().add_signal_handler(stop, running.cancel)
    with contextlib.suppress(asyncio.CancelledError):
        await running
    log.info("Stopped. Open tables resume at the next start.")


async def _run(bot: DurakBot, settings: Settings) -> None:
    try:
        with database_explained():
            # Before logging in: a bot that keeps restarting must not use up its logins.
            await bot.database.open()
            await login.log_in(bot, settings)
        log.info("Database: %s", settings.durak_database)
        print(f"Invite the bot to a server: {invite_link(bot.application_id or 0)}", flush=True)
        # What is loaded by now lives for ever; full collections need not walk it again.
        gc.freeze()
        beating = asyncio.create_task(health.beat(settings.durak_database, lambda: bot.connected))
        try:
            with login.explained():
                await bot.connect()
        finally:
            beating.cancel()
    finally:
        await bot.close()
