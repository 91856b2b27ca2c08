from dataclasses import replace
from itertools import count

import pytest

from bot.tables.results import finished_game
from db import results
from db.connection import Database
from db.records import RecordStore
from tests.tables.builders import (
    MONDAY,
)


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "durak.sqlite3")
    await database.open()
    yield database
    await database.close()


@pytest.fixture
def records(database):
    return RecordStore(database)


@pytest.fixture
def record(database):
    numbers = count(1)

    async def record(*tables, now=MONDAY):
        for table in tables:
            game = finished_game(replace(table, game_number=next(numbers)))
            await database.write(*(await results.recording(database, game, now)).statements)

    return record
