import pytest

from bot.tables.clock import Clock
from bot.tables.registry import Registry
from db.connection import Database
from db.tables import TableStore
from tests.tables.builders import SINCE


class StillClock(Clock):
    """Stands at `time` until a test moves it."""

    def __init__(self):
        super().__init__(lambda: self.time)
        self.time = SINCE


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
    return TableStore(database, clock.now)


@pytest.fixture
def registry(store, clock):
    return Registry(store, clock)
