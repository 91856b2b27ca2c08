"""Erasing past a reader, files that vanish under the bot, and kills in a backup or restore."""

import asyncio
import contextlib
import shutil
import signal
import sqlite3
import subprocess
import sys

import pytest

from bot.process import health
from bot.process.exits import Exit
from bot.tables.errors import StoreError
from db import connection, files
from db.connection import Database
from tests.process.launcher import tuned
from tests.process.spoiling import rows
from tests.standin import BotProcess

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="deletes open files")

COUNT = "SELECT count(*) FROM servers"


def server(number, text="{}"):
    return "INSERT INTO servers VALUES (?, ?)", (number, text)


def holders(folder, text):
    """By another process: closing a file here would drop this one's locks on it."""
    found = subprocess.run(["grep", "-rl", text, folder], capture_output=True, text=True)
    return found.stdout.splitlines()


@pytest.fixture
async def live(database):
    """Open, with 500 rows in the file and one more that is only in the log."""
    live = Database(database)
    await live.open()
    await live.write(server(1000, "Annabel"))
    yield live
    await live.close()


@pytest.fixture
def reader(live):
    with contextlib.closing(sqlite3.connect(live.path, isolation_level=None)) as reader:
        reader.executescript(f"BEGIN; {COUNT};")
        yield reader


async def erase(live):
    await live.write(("DELETE FROM servers WHERE rowid = 1000", ()))
    return await live.scrub()


async def test_a_commit_waits_for_the_disk(live):
    ask = live._writer.execute_fetchall
    assert (await ask("PRAGMA synchronous"), await ask("PRAGMA fullfsync")) == ([(2,)], [(1,)])


async def test_an_erasure_is_done_at_once(live):
    assert holders(live.path.parent, "Annabel")
    assert await erase(live)
    assert not holders(live.path.parent, "Annabel")


async def test_an_erasure_outlasts_a_reader_and_holds_up_no_move(world, live, reader, monkeypatch):
    monkeypatch.setattr(connection, "RETRY_SECONDS", 0.01)
    await live._writer.execute_fetchall("PRAGMA busy_timeout = 600000")
    async with asyncio.timeout(30):
        assert not await erase(live)
        await live.write(server(1001))
    assert holders(live.path.parent, "Annabel")
    reader.commit()
    await world.until(lambda: not holders(live.path.parent, "Annabel"), 30)


async def test_an_erasure_is_finished_by_the_next_start(live, reader):
    assert not await erase(live)
    await live.close()
    reader.commit()
    assert holders(live.path.parent, "Annabel")
    await live.open()
    assert not holders(live.path.parent, "Annabel")


DELETIONS = {
    "file": lambda path: path.unlink(),
    "log": lambda path: path.with_name(f"{path.name}-wal").unlink(),
    "folder": lambda path: shutil.rmtree(path.parent),
    "moved": lambda path: path.rename(path.with_name("elsewhere")),
}


@pytest.mark.parametrize("what", DELETIONS)
async def test_nothing_is_written_once_the_database_is_deleted(live, what):
    assert not live.is_lost()
    DELETIONS[what](live.path)
    with pytest.raises(StoreError):
        await live.write(server(1001))
    await live.close()
    assert live.is_lost()
    if kept := {"log": live.path, "moved": live.path.with_name("elsewhere")}.get(what):
        assert rows(kept, COUNT) == [(501,)]


@pytest.mark.parametrize("noticed_first", [True, False])
@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile])
async def test_a_replacement_is_left_whole(live, tmp_path, put, noticed_first):
    await files.back_up(live.path, tmp_path / "other")
    theirs = (tmp_path / "other").read_bytes()
    await live.write(server(1001))
    put(tmp_path / "other", live.path)
    if noticed_first:
        with pytest.raises(StoreError):
            await live.write(server(1002))
        assert not await live.scrub()
    await live.close()
    assert rows(live.path, COUNT) == [(501,)] and live.path.read_bytes() == theirs


async def test_an_idle_bot_stops_with_one_line_when_its_database_goes(world, path):
    async with BotProcess(world, path, **tuned({"bot.process.health.BEAT": 0.05})) as bot:
        await world.until(lambda: health.is_beating(path), 60)
        path.unlink()
        assert await bot.exited(60) == Exit.LOST
    assert f"{path} or its log was deleted" in bot.output.splitlines()[-1]
    assert bot.output.count("deleted") == 1 and "Traceback" not in bot.output
    assert not health.is_beating(path) and not path.exists()


# Kills itself at the Nth step that a file could show: a commit, a script or a rename.
KILLED = """
import asyncio, os, pathlib, signal, sys
import aiosqlite
from db import files

steps = int(sys.argv[1])

def deadly(function):
    def wrapper(*args, **options):
        global steps
        if (steps := steps - 1) == 0:
            os.kill(os.getpid(), signal.SIGKILL)
        return function(*args, **options)
    return wrapper

os.rename, os.replace = deadly(os.rename), deadly(os.replace)
for name in ("commit", "executescript"):
    setattr(aiosqlite.Connection, name, deadly(getattr(aiosqlite.Connection, name)))
asyncio.run(getattr(files, sys.argv[2])(*map(pathlib.Path, sys.argv[3:])))
"""


def killed_at(step, *arguments):
    done = subprocess.run([sys.executable, "-c", KILLED, str(step), *arguments])
    assert done.returncode == -signal.SIGKILL


@pytest.mark.parametrize("step", [1, 2])
async def test_a_killed_backup_leaves_no_token(live, tmp_path, step):
    sql = "INSERT INTO screens (table_id, owner, channel_id, message_id, token, expires_at,"
    sql += " language, pictures) VALUES ('t', 1, 2, 3, 'live-token', 4, 'en', 1)"
    await live.write((sql, ()))
    (folder := tmp_path / "backups").mkdir()
    killed_at(step, "back_up", live.path, folder / "copy")
    assert list(folder.iterdir()) and not (folder / "copy").exists()
    assert not holders(folder, "live-token")


async def test_a_backup_has_the_whole_schema_and_every_row(live, tmp_path):
    await files.back_up(live.path, tmp_path / "copy")
    for query in (
        "SELECT type, name, sql FROM sqlite_master ORDER BY name",
        "SELECT * FROM pragma_user_version, pragma_application_id",
        "SELECT * FROM servers",
    ):
        assert rows(tmp_path / "copy", query) == await live.read(query)


@pytest.mark.parametrize(("step", "old"), [(1, False), (1, True), (2, True)])
async def test_a_killed_restore_never_leaves_an_empty_database(live, tmp_path, step, old):
    await files.back_up(live.path, tmp_path / "good")
    await live.write(server(1001))
    (path := tmp_path / "crashed" / "a.db").parent.mkdir()
    for suffix in ("", "-wal") * old:
        shutil.copy(f"{live.path}{suffix}", f"{path}{suffix}")
    killed_at(step, "restore", tmp_path / "good", path)

    if old:
        assert await files.examine(path) and rows(path, COUNT) == [(502,)]
    else:
        for start in (files.examine(path), Database(path).open()):
            with pytest.raises(files.UnusableDatabase, match="cut short"):
                await start
    aside = await files.restore(tmp_path / "good", path)
    assert rows(path, COUNT) == [(501,)] and not list(path.parent.glob("*.restoring-*"))
    assert not old or rows(aside, COUNT) == [(502,)]


async def test_what_a_killed_restore_left_is_not_taken_for_a_backup(database):
    left = database.rename(f"{database}.restoring-1")
    with pytest.raises(files.UnusableDatabase, match="half"):
        await files.restore(left, database)
    assert rows(left, COUNT) == [(500,)]
