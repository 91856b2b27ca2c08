import asyncio
import logging
import os
from typing import NamedTuple

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.chat import reply
from bot.process.cli import main
from bot.tables import timing
from db import connection
from db.connection import Database
from tests.standin import Discord
from tests.standin.process import is_a_setting

from .rig import TIMEOUT, Rig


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
    names = (None, "bot", "cogs", "db", "discord", "discord.ext.commands.bot")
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


@pytest.fixture
async def rig(tmp_path, monkeypatch, caplog):
    """Nothing runs until `run` or `spawn`."""
    # A loaded machine must not fail a test by missing Discord's three seconds.
    async with Discord(answer_window=30) as discord:
        monkeypatch.setattr(Route, "BASE", discord.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway_url))
        monkeypatch.setattr(reply, "WINDOW", discord.answer_window)
        rig = Rig(discord, tmp_path / "durak.db")
        async with rig.resources:
            yield rig
    assert not discord.violations
    assert not (rig.witness and any(rig.witness.findings.values())), rig.witness.findings
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"]
    if rig.process:
        assert "Traceback" not in rig.process.output, rig.process.output
        assert "standin-" not in rig.process.output


@pytest.fixture
def patient_disk(monkeypatch):
    """A bot in the test's process waits for a locked database instead of refusing the write."""
    monkeypatch.setattr(connection, "BUSY_SECONDS", TIMEOUT)


@pytest.fixture
def short_clocks(monkeypatch):
    """Call it to set the seconds of the default clock, for a bot in the test's process."""

    def set_clocks(move=600, throw_in=600, reminder=600):
        monkeypatch.setitem(timing.SPEEDS, "normal", timing.Allowed(move, throw_in, reminder))

    return set_clocks
