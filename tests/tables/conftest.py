import asyncio
from types import SimpleNamespace

import pytest

from bot.ai.workers import WorkerPool
from bot.app import DurakBot
from bot.tables.clock import Clock
from bot.tables.registry import Registry
from db.connection import Database
from db.tables import TableStore
from tests.bots import built
from tests.tables.builders import SINCE, rng

_NO_LOOP = SimpleNamespace(get_debug=bool, _timer_handle_cancelled=lambda timer: None)
"""All that a TimerHandle asks of its loop, which uvloop's does not offer."""


class StillClock(Clock):
    """Stands at `time`, and fires no timer, until a test moves it."""

    def __init__(self):
        super().__init__(lambda: self.time)
        self.time = SINCE
        self._timers = []

    def after(self, seconds, callback):
        timer = asyncio.TimerHandle(self.time + seconds, callback, (), _NO_LOOP)
        self._timers.append((timer, callback))
        return timer

    @property
    def pending(self):
        return [
            (timer.when(), callback) for timer, callback in self._timers if not timer.cancelled()
        ]

    async def next_alarm(self):
        """Move on to the only timer, finish the work that it starts, and return the wait."""
        assert len(self.pending) == 1
        return await self.earliest_alarm()

    async def earliest_alarm(self):
        """The same, where there may be several."""
        self._timers = [entry for entry in self._timers if not entry[0].cancelled()]
        timer, callback = min(self._timers, key=lambda entry: entry[0].when())
        timer.cancel()
        waited, self.time = timer.when() - self.time, max(timer.when(), self.time)
        if work := callback():
            await work
        return waited

    def drop_timers(self):
        self._timers = []


@pytest.fixture
def clock():
    return StillClock()


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "durak.sqlite3")
    await database.open()
    yield database
    await database.close()


@pytest.fixture
def store(database, clock):
    store = TableStore(database, clock)
    store.row = built().tables.row
    return store


@pytest.fixture
def registry(store, clock):
    return Registry(store, clock)


@pytest.fixture
async def core(tmp_path, clock):
    """With every feature, and with no timers, messages or Discord."""
    core = DurakBot(tmp_path / "durak.sqlite3", clock=clock, shuffler=rng()).core
    del core.registry.watchers[:]
    del core.tables.awarding[:]  # They replay the deal, and these tables start in mid-game.
    core.registry.is_here = lambda user_id: True
    core.workers.close()
    await core.open()
    yield core
    await core.database.close()


@pytest.fixture
def workers():
    """With no processes, so `hard` plays as `normal` does."""
    workers = WorkerPool()
    workers.close()
    return workers
