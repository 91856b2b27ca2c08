import asyncio

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.standin import Discord
from tests.standin.tiny_bot import TinyBot


@pytest.fixture
async def world(monkeypatch):
    async with Discord() as world:
        monkeypatch.setattr(Route, "BASE", world.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(world.gateway_url))
        yield world


@pytest.fixture
def channel(world):
    return world.guild(locale="de").channel()


@pytest.fixture
def ann(world):
    return world.person("Ann", locale="ru")


@pytest.fixture
async def bot(world, channel):
    async with TinyBot() as bot:
        await bot.login(world.token)
        connection = asyncio.create_task(bot.connect())
        await world.until(bot.is_ready)
        yield bot
    await connection
