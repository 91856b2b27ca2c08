"""Rate limits, injected faults, the gateway and the process."""

import asyncio
import sys
import time
from pathlib import Path

import aiohttp
import discord
import psutil
import pytest

from tests.standin import BotProcess
from tests.standin.tiny_bot import screen

TINY_BOT = [sys.executable, str(Path(__file__).with_name("tiny_bot.py"))]


async def test_rate_limits(world, bot, channel, ann):
    answer = await ann.slash(channel, "durak start")
    world.rate_limits = True
    # Long windows, so that a slow machine sees the same.
    world.traffic.limits = {"global": (7, 60), "edit": (5, 60), "token": (5, 60)}
    async with aiohttp.ClientSession(headers=world.headers) as http:

        async def patch(path):
            async with http.patch(world.api_url + path, json={}) as response:
                scope = response.headers.get("X-RateLimit-Scope")
                return scope or response.headers["X-RateLimit-Remaining"]

        by_id = f"/channels/{channel.id}/messages/{answer.message.id}"
        assert [await patch(by_id) for _ in range(8)] == [*"43210", "user", "user", "global"]
        by_token = f"/webhooks/{bot.application_id}/{answer.token}/messages/@original"
        assert [await patch(by_token) for _ in range(6)] == [*"43210", "user"]


async def test_discord_py_keeps_to_the_headers(world, bot, channel):
    world.rate_limits, world.latency = True, (0.001, 0.003)
    world.traffic.limits["edit"] = (2, 0.05)
    message = await bot.get_channel(channel.id).send(view=screen("board"))
    began = time.monotonic()
    await asyncio.gather(*(message.edit(view=screen(str(n))) for n in range(6)))
    assert channel.messages[0].edits == 6
    assert time.monotonic() - began >= 2 * 0.05  # They took three windows.


async def test_injected_faults(world, bot, channel, ann):
    send = bot.get_channel(channel.id).send
    world.inject(429, count=2, path="POST .*/channels/", retry_after=0.01)
    assert (await ann.slash(channel, "durak start")).answered
    await send(view=screen("third time"))
    assert (world.count("send", 429), world.count("send", 200)) == (2, 1)

    for after in (False, True):
        world.inject(503, kind="send", after=after)
        with pytest.raises(discord.DiscordServerError):
            await send(view=screen("lost"))
        assert (channel.messages[-1].text == "lost") is after

    world.answer_window = 0.02
    world.inject(delay=0.05, kind="callback")
    assert (await ann.slash(channel, "durak start")).outcome == "unanswered"
    await world.until(lambda: world.refusals[10062])


@pytest.mark.parametrize("after", [False, True])
async def test_a_held_request_or_answer_waits_to_be_released(world, bot, channel, ann, after):
    send = bot.get_channel(channel.id).send
    held = world.hold(kind="send", after=after)
    first = asyncio.create_task(send(view=screen("held")))
    await world.until(lambda: held.hits)
    assert (await ann.slash(channel, "durak start")).answered
    assert not first.done()

    held.release()
    await first
    assert [message.text == "held" for message in channel.messages] == [after, not after]


async def test_a_resume_replays_what_was_missed(world, bot, channel, ann):
    world.answer_window = 30
    world.drop_gateway(stay_down=True)
    sent = ann.slash(channel, "durak start")
    await world.until(lambda: world.gateway.kept_waiting, 30)
    assert (world.gateway.connected, sent.outcome) == (False, None)
    world.restore_gateway()
    assert (await sent).answered
    assert (world.gateway.identifies, world.gateway.resumes, len(channel.messages)) == (1, 1, 1)


async def test_a_lost_session_loses_its_events(world, bot, channel, ann):
    world.drop_gateway(resumable=False)
    world.answer_window = 0.01
    assert (await ann.slash(channel, "durak start")).outcome == "offline"
    await world.until(lambda: world.gateway.identifies == 2)
    world.answer_window = 3
    assert (await ann.slash(channel, "durak start")).answered


async def test_a_failed_hook_reaches_the_test(world, bot, channel, ann):
    world.on_message(lambda message: 1 / 0)
    assert (await ann.slash(channel, "durak start")).answered
    with pytest.raises(ZeroDivisionError):
        await world.until(lambda: True)


async def test_a_process(world, channel, ann, tmp_path):
    async with BotProcess(world, tmp_path / "db", command=TINY_BOT) as bot:
        board = (await ann.slash(channel, "durak start")).message
        assert bot.cpu_seconds() > 0 and bot.memory() > 0
        first = bot.pid
        await bot.restart()
        assert not psutil.pid_exists(first)
        assert (await ann.tap(board, "Count")).answered
        code, _ = await bot.terminate()
        assert code == 0
    assert not bot.cwd.exists() and "Traceback" not in bot.output


async def test_a_process_is_fenced_in_and_its_failure_is_shown(world, tmp_path):
    script = "import socket; raise SystemExit(socket.getaddrinfo.__name__)"
    with pytest.raises(RuntimeError, match="exited with 1") as caught:
        async with BotProcess(world, tmp_path / "db", command=[sys.executable, "-c", script]):
            pass
    assert "_loopback_only" in caught.value.__notes__[0]
