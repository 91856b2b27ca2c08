"""The bot as a real process, aimed at a stand-in."""

import contextlib
import functools
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

_FENCE = Path(__file__).with_name("fence")
_CHECKOUT = Path(__file__).parents[2]
"""The code under test, even where the environment was installed from another checkout."""


def is_a_setting(name):
    """The machine's own must never reach a bot under test."""
    return name.upper().startswith(("DISCORD", "DURAK")) or name.upper().endswith("_PROXY")


@functools.cache
def _bytecode():
    return tempfile.TemporaryDirectory(prefix="durak-bytecode-")


class BotProcess:
    """`async with` starts it and kills it. A value of None in `env` unsets that variable."""

    def __init__(self, discord, database_path, env=None, command=(sys.executable, "-m", "bot")):
        self.discord, self.env, self.command = discord, env or {}, list(command)
        self.database_path = Path(database_path).absolute()
        self._scratch = tempfile.TemporaryDirectory(prefix="durak-bot-")
        self.cwd = Path(self._scratch.name)  # so that no real .env is found
        self.log_path = self.cwd / "output.log"
        self.log_path.touch()
        self._process = self._last_output = None

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            self.close()
            raise
        return self

    async def __aexit__(self, kind, error, traceback):
        self.close()
        if error:
            error.add_note(f"The bot's output ends:\n{self.output[-4000:]}")

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def output(self):
        """Standard output and error of every run so far; still there after `close`."""
        if self._last_output is not None:
            return self._last_output
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    async def start(self, *, wait=True, timeout=30.0):  # noqa: ASYNC109
        """Start it and wait until it is usable. With `wait=False`, follow with `exited`."""
        if self.running:
            raise RuntimeError("the bot is already running")
        gateway = self.discord.gateway
        before = gateway.identifies
        self._spawn()
        if not wait:
            return
        try:
            await self.discord.until(
                lambda: (gateway.identifies > before and self.discord.commands) or not self.running,
                timeout,
            )
            if gateway.identifies == before:
                raise RuntimeError(f"the bot exited with {self._process.returncode}")
        except BaseException as error:
            self._kill()
            error.add_note(f"The bot's output ends:\n{self.output[-4000:]}")
            raise

    async def exited(self, timeout=10.0):  # noqa: ASYNC109
        """Wait for it to end by itself, and give its exit code."""
        try:
            await self.discord.until(lambda: not self.running, timeout)
        finally:
            self._kill()
        return self._process.returncode

    async def kill(self):
        """kill -9."""
        self._kill()
        await self.discord.until(lambda: not self.discord.gateway.connected, 30)

    async def terminate(self, timeout=10.0):  # noqa: ASYNC109
        """SIGTERM. Gives the exit code and the seconds that it took."""
        began = time.monotonic()
        self._process.terminate()
        return await self.exited(timeout), time.monotonic() - began

    async def restart(self):
        """kill -9 if it still runs, and start again."""
        await self.kill()
        await self.start()

    def cpu_seconds(self):
        """User and system time of this run, its workers included."""
        return sum(self._each(lambda process: sum(process.cpu_times()[:4])))

    def memory(self):
        """Resident bytes, its workers included."""
        return sum(self._each(lambda process: process.memory_info().rss))

    def close(self):
        self._kill()
        self._last_output = self.output
        self._scratch.cleanup()

    def _each(self, measure):
        main = psutil.Process(self.pid)
        for process in (main, *main.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                yield measure(process)

    def _spawn(self):
        env = {k: v for k, v in os.environ.items() if not is_a_setting(k)}
        env |= {
            "DISCORD_TOKEN": self.discord.token,
            "DISCORD_API_URL": self.discord.api_url,
            "DURAK_DATABASE": self.database_path,
            "PYTHONUNBUFFERED": "1",
            **self.env,
        }
        if env.pop("PYTHONDONTWRITEBYTECODE", None):
            # Compiling every library again would be most of each start.
            env["PYTHONPYCACHEPREFIX"] = _bytecode().name
        paths = _FENCE, env.get("PYTHONPATH"), _CHECKOUT
        env["PYTHONPATH"] = os.pathsep.join(map(str, filter(None, paths)))
        with self.log_path.open("ab") as log:
            self._process = subprocess.Popen(
                self.command,
                cwd=self.cwd,
                env={key: str(value) for key, value in env.items() if value is not None},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,  # a group of its own, so that its workers die with it
            )

    def _kill(self):
        # Once it is reaped its id may be another's, and the fence ends any workers it left.
        if self.running:
            os.killpg(self.pid, signal.SIGKILL)
            self._process.wait()
