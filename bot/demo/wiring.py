"""Plugs the bot into SimCord's backend. All the demo's use of SimCord's private parts is here.

`simcord.run` is made for tests: it stops the clock, allows one action at a time, refuses a tap on
a button that has since been redrawn, and gives everyone one locale. These are the same transports
without it.
"""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime

import discord
from simcord import _clock, _dpy_internals
from simcord.backend import Backend
from simcord.gateway import ShardRouter
from simcord.http import FakeHTTPClient, FakeWebhookAdapter


class WallClock(_clock.Clock):
    def __init__(self, now: Callable[[], float]) -> None:
        super().__init__()
        self._now = now

    def now(self) -> datetime:
        return datetime.fromtimestamp(self._now(), UTC)


async def attach(bot: discord.AutoShardedClient, backend: Backend) -> None:
    """Answers to interactions are redirected only in this task and in those it goes on to start."""
    _dpy_internals.install_http(bot, FakeHTTPClient(backend, asyncio.get_running_loop()))
    _dpy_internals.set_webhook_adapter(FakeWebhookAdapter(backend))
    _dpy_internals.set_guild_ready_timeout(bot, 0)
    state = _dpy_internals.get_state(bot)
    state.shard_count, state.shard_ids = 1, [0]
    router = ShardRouter(backend, state, bot.dispatch, 1, (0,))
    backend.subscribers.append(router.feed)
    await bot.login("demo")
    _dpy_internals.install_shards(bot, router.shards)
    router.identify(0)
    await bot.wait_until_ready()
