"""The Prometheus page, and the measure of loop lag."""

import asyncio
import socket
import time

import aiohttp
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot import metrics
from bot.process import serve
from bot.process.config import load_settings
from bot.process.exits import Exit, Failure


def listening():
    return {c.laddr for c in psutil.Process().net_connections() if c.status == psutil.CONN_LISTEN}


async def scrape(port):
    url = f"http://127.0.0.1:{port}/metrics"
    async with aiohttp.ClientSession() as session, session.get(url) as response:
        families = text_string_to_metric_families(await response.text())
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


@pytest.fixture
async def start(world, monkeypatch):
    """Runs the whole `durak` command in this process, and gives its bot."""
    bots, tasks, make = [], [], serve.DurakBot

    def noted(*args, **options):
        bots.append(make(*args, **options))
        return bots[0]

    async def start():
        tasks.append(asyncio.create_task(serve.serve(load_settings())))
        await world.until(lambda: world.gateway.connected and world.commands, 60)
        return bots[0]

    monkeypatch.setattr(serve, "DurakBot", noted)
    world.answer_window = 60
    yield start
    for task in tasks:
        task.cancel()
        await task


async def test_tables_errors_and_lag_are_served_on_loopback(world, start, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("DURAK_METRICS_PORT", str(port))
    channel, ann, bob = world.guild().channel(), world.person("Ann"), world.person("Bob")
    before = listening()
    await start()
    assert listening() - before == {("127.0.0.1", port)}
    dead = ("durak_discord_errors_total", "dead_token")
    errors = (await scrape(port)).get(dead, 0)

    board = (await ann.slash(channel, "durak start")).message
    await world.until(lambda: ann.private, 60)
    assert (await scrape(port))["durak_tables", "channel", "lobby"] == 1
    world.expire_tokens()
    await bob.tap(board, "Join")
    sample = metrics.REGISTRY.get_sample_value
    await world.until(lambda: (sample(dead[0], {"fault": dead[1]}) or 0) > errors, 60)
    await ann.tap(ann.private[-1], "Deal")
    time.sleep(2 * metrics.TICK)  # noqa: ASYNC251 - the stall that is to be measured
    page = await scrape(port)
    assert [key[1:] for key in page if key[0] == "durak_tables"] == [("channel", "playing")]
    assert page[dead] > errors and page["durak_loop_lag_seconds",] > 0


async def test_without_a_port_nothing_listens_and_lag_is_measured(world, start, monkeypatch):
    monkeypatch.setenv("DURAK_TERMS_URL", "https://example.com/terms")
    before = listening()
    bot = await start()
    assert listening() == before
    assert bot.core.links.terms == "https://example.com/terms"
    time.sleep(2 * metrics.TICK)  # noqa: ASYNC251
    await world.until(lambda: bot.core.loop_lag.seconds > 0)


async def test_a_port_in_use_costs_no_login(world, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("DURAK_METRICS_PORT", str(taken.getsockname()[1]))
        with pytest.raises(Failure, match="DURAK_METRICS_PORT") as caught:
            await serve.serve(load_settings())
    assert caught.value.code == Exit.SETTINGS and world.count() == 0


async def test_lag_is_smoothed_and_fades_with_no_task(world, monkeypatch):
    monkeypatch.setattr(metrics, "TICK", 0.005)
    monkeypatch.setattr(metrics, "SMOOTHING", 0.2)
    lag, tasks, began = metrics.LoopLag(), asyncio.all_tasks(), time.monotonic()
    lag.start()
    time.sleep(0.1)  # noqa: ASYNC251
    peak = await world.until(lambda: lag.seconds)
    assert 0.01 < peak < time.monotonic() - began - metrics.TICK
    await world.until(lambda: lag.seconds < peak / 2, 60)
    assert asyncio.all_tasks() == tasks
    lag.stop()
