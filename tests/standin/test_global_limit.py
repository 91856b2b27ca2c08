"""A global 429 that outlasts the call which met it."""

import time

import pytest

from bot.app import DurakBot
from bot.chat import faults


async def test_later_calls_wait_it_out_and_then_go(world, channel, tmp_path, monkeypatch):
    async with DurakBot(tmp_path / "durak.db") as bot:
        await bot.http.static_login(world.token)

        async def post(give_up):
            monkeypatch.setattr(faults, "GIVE_UP", give_up)
            async with faults.bounded_call():
                await bot.get_partial_messageable(channel.id).send("Your move")

        world.inject(429, kind="send", scope="global", retry_after=1)
        began = time.monotonic()
        with pytest.raises(faults.Undelivered):
            await post(give_up=0.5)
        await post(give_up=10)
    assert time.monotonic() - began >= 1
    assert (world.count("send", 429), world.count("send", 200)) == (1, 1)
