"""The copies that the bot makes by itself, and how long they stay."""

import shutil
import time
from types import SimpleNamespace

import pytest

from db import backups, files, forgotten, schema
from db.backups import DAY
from db.connection import Database
from tests.db.test_formats import FORMAT_1, write
from tests.process import spoiling
from tests.process.spoiling import rows


@pytest.fixture
def path(tmp_path):
    write(path := tmp_path / "durak.sqlite3", FORMAT_1)
    return path


async def upgrade(path):
    await (database := Database(path)).open()
    await database.close()


def kinds(path):
    return [file.stem[11:] for file in sorted(files.backups_of(path).glob("2*"))]


async def test_an_upgrade_copies_first_and_says_so_once(path, caplog):
    games = rows(path, "SELECT * FROM games")
    await upgrade(path)
    await upgrade(path)
    (copy,) = files.backups_of(path).iterdir()
    assert rows(copy, "PRAGMA user_version") == [(1,)]
    assert rows(copy, "SELECT * FROM games") == games != []
    assert rows(copy, "SELECT count(*), count(token) FROM screens")[0][1] == 0
    assert (copy.stat().st_mode & 0o777, copy.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert caplog.text.count(f"Upgrading the database from format 1. Its copy is {copy}") == 1


async def test_a_copy_in_an_older_format_brings_nobody_back(path):
    await upgrade(path)
    (copy,) = files.backups_of(path).iterdir()
    ((user_id,),) = rows(copy, "SELECT max(user_id) FROM results")
    await forgotten.add(path, 7, user_id, time.time())
    await files.restore(copy, path, forgotten.prepare_for)
    await upgrade(path)
    assert await forgotten.still_held(path) == ({user_id}, [7])


async def test_without_a_copy_there_is_no_upgrade(path):
    files.backups_of(path).touch()
    before = path.read_bytes()
    with pytest.raises(schema.UnusableDatabase, match=r"Not upgrading .* cannot be copied"):
        await upgrade(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("count", [0, 1, 3])
async def test_every_copy_goes_after_so_many_days(path, count):
    await upgrade(path)
    (own := files.backups_of(path) / "2020-01-01-mine.sqlite3").touch()
    began = time.time() + 1
    for day in range(5):
        for _ in range(2):
            await backups.refresh(path, count, began + day * DAY)
        assert kinds(path).count("daily") == min(day + 1, count)
        assert ("upgrade-from-1" in kinds(path)) == (day < max(count, 1))
    assert own.exists()


@pytest.mark.parametrize("fault", ["damaged", "nearly full"])
async def test_a_failed_backup_costs_no_earlier_one(path, monkeypatch, fault):
    await backups.refresh(path, 1, 2e9)
    if fault == "damaged":
        spoiling.garbage(path)
    else:
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(schema.UnusableDatabase, match=fault):
        await backups.refresh(path, 1, 2e9 + 30 * DAY)
    assert kinds(path) == ["daily"]
