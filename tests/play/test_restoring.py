"""No restore brings back someone who has used `/durak forget`."""

import json
import shutil
import time

import pytest

from db import backups, files, forgotten


async def forget(person):
    assert "is erased" in (await person.tap("Erase my data", await person.run("forget"))).text


async def back_up(club, name):
    await files.back_up(club.path, backup := club.path.with_name(name))
    return backup


async def restore(club, backup, meanwhile=lambda path: None):
    await club.bot.close()
    meanwhile(club.path)
    await files.restore(backup, club.path, forgotten.prepare_for)
    await club.restart()
    await club.wait(2)


def holds(file, person):
    traces = person.name.encode(), str(person.id).encode(), person.id.to_bytes(8)
    return any(trace in file.read_bytes() for trace in traces)


@pytest.mark.parametrize(
    "mishap", [lambda path: path.unlink(), lambda path: path.write_text("x" * 5000)]
)
async def test_they_go_from_records_and_tables(club, mishap):
    secret, bob, vera = club.player("Secretname"), *club.players(3)[1:]
    await club.beat(bob, secret)
    await club.deal(secret, bob, vera)
    await backups.refresh(club.path, 1, time.time())
    await forget(secret)

    (backup,) = files.backups_of(club.path).glob("*-daily.sqlite3")
    assert holds(backup, secret) and not holds(backup.with_name(forgotten.NAME), secret)
    await restore(club, backup, mishap)
    assert secret.table is None and "1 game" in (await bob.run("stats")).text
    assert not any(holds(club.path.with_name(club.path.name + end), secret) for end in ("", "-wal"))


async def test_what_they_did_afterwards_stays_whichever_backup_is_restored_first(club):
    ann, bob = club.players(2)
    empty = await back_up(club, "empty")
    await club.beat(ann, bob)
    before = await back_up(club, "before")
    await forget(ann)
    await club.beat(ann, bob)
    after = await back_up(club, "after")

    for backup, games in ((before, 0), (after, 1), (empty, 0)):
        await restore(club, backup)
        assert len(json.loads(await club.bot.core.personal_data.export(ann.id))["games"]) == games
    await club.beat(ann, bob)
    await club.restart()
    assert "1 game" in (await ann.run("stats")).text


async def test_the_list_travels_with_the_backups_and_lasts_a_year(club, tmp_path):
    ann, bob = club.players(2)
    await club.beat(ann, bob)
    await backups.refresh(club.path, 1, time.time())
    await forget(ann)
    recent = await back_up(club, "recent")
    moved = shutil.move(files.backups_of(club.path), tmp_path / "elsewhere")
    (backup,) = moved.glob("*-daily.sqlite3")

    for days in (0, 364):
        await backups.refresh(club.path, 0, club.bot.clock.wall() + days * backups.DAY)
        await restore(club, backup)
        assert "no results yet" in (await ann.run("stats")).text
    await backups.refresh(club.path, 0, club.bot.clock.wall() + 366 * backups.DAY)
    with pytest.raises(files.UnusableDatabase, match="over 365 days ago"):
        await restore(club, backup)
    await restore(club, recent)
