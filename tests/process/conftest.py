import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.chat import reply
from bot.tables import timing
from db import connection
from tests.standin import Discord

from .rig import TIMEOUT, Rig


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
