import asyncio
import logging
import os
from typing import NamedTuple

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.process.cli import main
from db.connection import Database
from tests.standin import Discord
from tests.standin.process import is_a_setting


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def clean_host(monkeypatch, tmp_path):
    """An empty folder and no settings. What the command sets for its process is put back."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if is_a_setting(name):
            monkeypatch.delenv(name)
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    monkeypatch.setattr(logging.root, "handlers", [])
    names = (None, "bot", "cogs", "db", "discord", "discord.ext.commands.bot", "dotenv")
    levels = {logger: logger.level for logger in map(logging.getLogger, names)}
    yield
    for logger, level in levels.items():
        logger.setLevel(level)


@pytest.fixture
def path(monkeypatch, tmp_path):
    """Where the settings say that the database is."""
    path = tmp_path / "data #1?" / "durak.sqlite3"
    path.parent.mkdir()
    monkeypatch.setenv("DURAK_DATABASE", str(path))
    return path


@pytest.fixture
async def database(path):
    """A closed database with many pages of rows."""
    database = Database(path)
    await database.open()
    await database.write(
        *[("INSERT INTO servers VALUES (?, ?)", (n, "{}" + " " * 200)) for n in range(500)]
    )
    await database.close()
    return path


@pytest.fixture
async def world(monkeypatch, path):
    async with Discord() as world:
        monkeypatch.setenv("DISCORD_TOKEN", world.token)
        monkeypatch.setenv("DISCORD_API_URL", world.api_url)
        yield world


@pytest.fixture
def durak(capsys):
    """Runs a command in this process, on a thread so that the stand-in can answer it."""

    async def run(*arguments):
        capsys.readouterr()
        code = await asyncio.to_thread(main, list(map(str, arguments)))
        return Outcome(code, *capsys.readouterr())

    return run
