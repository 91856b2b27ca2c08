"""`durak` with no token, in a real terminal."""

import asyncio
import contextlib
import os
import sys

import pytest

from bot.app import invite_link
from bot.process import first_run
from bot.process.config import load_settings
from bot.process.exits import Exit
from tests.standin import BotProcess

pty = pytest.importorskip("pty")

PROMPT = "Paste the token"
_ON_A_TERMINAL = (
    "import os, sys; os.login_tty(os.open(sys.argv[1], os.O_RDWR));"
    " os.execv(sys.executable, [sys.executable, '-m', 'bot'])"
)


class Terminal:
    def __init__(self, world, path):
        self._world, self._shown = world, b""
        self._ours, self._theirs = pty.openpty()
        os.set_blocking(self._ours, False)
        command = (sys.executable, "-c", _ON_A_TERMINAL, os.ttyname(self._theirs))
        self.bot = BotProcess(world, path, env={"DISCORD_TOKEN": None}, command=command)

    @property
    def shown(self):
        with contextlib.suppress(OSError):
            while more := os.read(self._ours, 4096):
                self._shown += more
        return self._shown.decode(errors="replace")

    async def shows(self, text, times=1):
        await self._world.until(lambda: self.shown.count(text) >= times, 60)

    def type(self, keys):
        os.write(self._ours, keys.encode())

    def close(self):
        self.bot.close()
        os.close(self._ours)
        os.close(self._theirs)


@pytest.fixture
async def terminal(world, path):
    with contextlib.closing(Terminal(world, path)) as terminal:
        await terminal.bot.start(wait=False)
        await terminal.shows(PROMPT)
        yield terminal


async def test_from_the_steps_to_the_invite_link(world, terminal):
    env = terminal.bot.cwd / ".env"
    assert "New Application" in terminal.shown and "Reset Token" in terminal.shown
    for prompts, typed in enumerate(["", "two secret words", "wrong.secret"], start=2):
        terminal.type(f"{typed}\n")
        await terminal.shows(PROMPT, prompts)
    assert "one word" in terminal.shown and "Discord rejected" in terminal.shown
    assert world.count() == 1 and not env.exists()

    terminal.type(f' DISCORD_TOKEN="Bot {world.token}" \n')
    await terminal.shows(invite_link(world.application.id))
    await world.until(lambda: world.gateway.connected, 60)
    assert env.read_text() == f"DISCORD_TOKEN={world.token}\n"
    assert env.stat().st_mode & 0o777 == 0o600

    terminal.type("\x03")
    assert await terminal.bot.exited(60) == Exit.OK
    for unwanted in (world.token, "secret words", "wrong.secret", "Traceback", "voice"):
        assert unwanted not in terminal.shown


@pytest.mark.parametrize(("key", "code"), [("\x03", Exit.INTERRUPTED), ("\x04", Exit.SETTINGS)])
async def test_giving_up(terminal, key, code):
    terminal.type(key)
    assert await terminal.bot.exited(60) == code
    assert "Traceback" not in terminal.shown
    assert not (terminal.bot.cwd / ".env").exists()


async def test_ctrl_v_on_windows(world, monkeypatch, capsys):
    monkeypatch.delenv("DISCORD_TOKEN")
    # What Windows' getpass gives for Ctrl+V, and then for Ctrl+V and a right click.
    typed = ["\x16", f"\x16{world.token}"]
    monkeypatch.setattr("getpass.getpass", lambda _: typed.pop(0))
    await asyncio.to_thread(first_run.walk_through, load_settings())
    assert load_settings().discord_token.get_secret_value() == world.token
    out = capsys.readouterr().out
    assert out.count("Right-click") == 1 and not typed
    assert "`bot` scope" in out
