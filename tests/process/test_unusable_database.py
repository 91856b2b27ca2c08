"""A database that cannot be used is refused before any login, and left as it was."""

import os
import shutil
import sys

import pytest

from bot.process.config import load_settings
from bot.process.exits import Exit, Failure
from bot.process.serve import serve
from db.connection import Database
from tests.process import spoiling
from tests.standin import BotProcess

SPOILED = [
    (spoiling.garbage, Exit.DAMAGED, "durak restore"),
    (spoiling.truncated, Exit.DAMAGED, "durak restore"),
    (spoiling.inner_page, Exit.DAMAGED, "durak restore"),
    (spoiling.schema_text, Exit.DAMAGED, "durak restore"),
    (spoiling.header, Exit.DAMAGED, "durak restore"),
    (spoiling.foreign, Exit.FOREIGN, "another program"),
    (spoiling.foreign_and_empty, Exit.FOREIGN, "another program"),
    (spoiling.newer, Exit.NEWER, "newer version"),
    (spoiling.newer_after_a_crash, Exit.NEWER, "newer version"),
]


def state(path):
    return path.read_bytes(), path.stat().st_mode, path.stat().st_mtime_ns


async def refusal():
    with pytest.raises(Failure) as caught:
        await serve(load_settings())
    return caught.value.code, str(caught.value)


@pytest.mark.parametrize(("spoil", "code", "says"), SPOILED)
async def test_the_bot_check_and_backup_say_the_same(world, database, durak, spoil, code, says):
    spoil(database)
    before = state(database)
    found, message = await refusal()
    assert found == code
    assert says in message and str(database) in message and "\n" not in message
    assert await durak("check") == (code, "", f"{message}\n")
    assert await durak("backup", database.with_name("copy")) == (code, "", f"{message}\n")
    assert state(database) == before
    assert not list(database.parent.glob("copy*"))
    assert world.count() == 0


@pytest.mark.parametrize(
    ("name", "says"),
    [("", "is a folder"), ("file/a.db", "Not a directory"), ("x" * 300, "too long")],
)
async def test_a_path_that_cannot_be_a_database(world, durak, tmp_path, monkeypatch, name, says):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DURAK_DATABASE", str(tmp_path / name))
    code, message = await refusal()
    assert code == Exit.STORAGE and says in message
    assert await durak("check") == (code, "", f"{message}\n")
    assert world.count() == 0


@pytest.mark.parametrize(("locked", "command"), [("folder", ()), ("file", ("check",))])
async def test_no_permission_to_write(world, database, locked, command):
    plain_user = ()
    if os.geteuid() == 0:  # Root writes anywhere until it gives that power up.
        if not shutil.which("setpriv"):
            pytest.skip("needs setpriv, or a user other than root")
        plain_user = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
    (database.parent if locked == "folder" else database).chmod(0o500)
    command = (*plain_user, sys.executable, "-m", "bot", *command)
    bot = BotProcess(world, database, command=command)
    try:
        await bot.start(wait=False)
        assert await bot.exited(60) == Exit.STORAGE, bot.output
    finally:
        bot.close()
    (line,) = bot.output.splitlines()
    assert line.startswith(f"Cannot use {database}") and "can write" in line
    assert world.count() == 0


@pytest.mark.parametrize("by_a_link", [False, True])
async def test_a_second_bot_on_the_same_database(world, path, tmp_path, monkeypatch, by_a_link):
    first = Database(path)
    await first.open()
    if by_a_link:
        (tmp_path / "link").symlink_to(path)
        monkeypatch.setenv("DURAK_DATABASE", "link")
    try:
        code, message = await refusal()
        await first.write(("INSERT INTO servers VALUES (1, '{}')", ()))
    finally:
        await first.close()
    assert code == Exit.IN_USE and "Another durak process" in message
    assert world.count() == 0
