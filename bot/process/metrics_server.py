"""The page that Prometheus reads."""

import contextlib
import logging
from collections import Counter
from collections.abc import AsyncIterator

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, PROCESS_COLLECTOR, generate_latest

from bot import metrics
from bot.app import DurakBot
from bot.process.config import Settings
from bot.process.exits import Exit, Failure

log = logging.getLogger(__name__)

metrics.REGISTRY.register(PROCESS_COLLECTOR)


@contextlib.asynccontextmanager
async def serving(bot: DurakBot, settings: Settings) -> AsyncIterator[None]:
    """Listens only if the host has named a port."""
    host, port = settings.durak_metrics_host, settings.durak_metrics_port
    if port is None:
        yield
        return

    # On the bot's own loop, so the tables cannot change while they are counted.
    async def page(_: web.Request) -> web.Response:
        _read_gauges(bot)
        body = generate_latest(metrics.REGISTRY)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/metrics", page)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        site = web.TCPSite(runner, str(host), port)
        try:
            await site.start()
        except OSError as error:
            raise Failure(
                Exit.SETTINGS,
                f"Cannot serve metrics: {error.strerror}. Change DURAK_METRICS_PORT or"
                " DURAK_METRICS_HOST.",
            ) from None
        log.info("Metrics are at %s/metrics", site.name)
        yield
    finally:
        await runner.cleanup()


def _read_gauges(bot: DurakBot) -> None:
    metrics.LOOP_LAG.set(bot.core.loop_lag.seconds)
    metrics.TABLES.clear()
    tables = Counter((table.mode.kind, table.phase) for table in bot.core.registry.tables.values())
    for labels, count in tables.items():
        metrics.TABLES.labels(*labels).set(count)
