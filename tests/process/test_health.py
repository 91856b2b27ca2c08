"""`durak health` follows the gateway."""

import asyncio
import os
import time

from bot.process import health
from bot.process.config import load_settings
from bot.process.exits import Exit
from bot.process.serve import serve
from tests.process.launcher import tuned
from tests.standin import BotProcess


async def test_through_an_outage_and_a_stop_during_the_next(world, path, durak):
    async def becomes(healthy):
        await world.until(lambda: health.is_beating(path) == healthy, 60)
        assert (await durak("health")).code == (Exit.OK if healthy else Exit.UNHEALTHY)

    await becomes(False)
    async with BotProcess(world, path, **tuned({"bot.process.health.BEAT": 0.05})) as bot:
        await becomes(True)
        assert "Lost the connection" not in bot.output
        world.drop_gateway(stay_down=True)
        await becomes(False)
        world.restore_gateway()
        await becomes(True)
        await world.until(lambda: "Connected to Discord again" in bot.output, 60)
        assert bot.output.count("Lost the connection") == 1

        world.drop_gateway(stay_down=True)
        await becomes(False)
        code, _ = await bot.terminate(30)
        assert code == Exit.OK and "Traceback" not in bot.output


async def test_a_stopped_bot_is_unhealthy_at_once(world, path):
    running = asyncio.create_task(serve(load_settings()))
    await world.until(lambda: health.is_beating(path), 60)
    running.cancel()
    await running
    assert not health.is_beating(path)


async def test_a_killed_or_hung_bot_falls_silent(world, path):
    beating = asyncio.create_task(health.beat(path, lambda: True, lambda: False))
    await world.until(lambda: health.is_beating(path))
    (pulse,) = path.parent.iterdir()
    for skew in (-health.SILENCE, 3600):  # The second is a clock that was set back.
        os.utime(pulse, (time.time() + skew,) * 2)
        assert not health.is_beating(path)
    beating.cancel()
