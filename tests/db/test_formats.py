"""A database written by a release opens, whole, in every later one."""

import contextlib
import sqlite3
from pathlib import Path

import pytest

from db import schema
from db.connection import Database
from tests.club import STEPPED, Club

FORMAT_1 = Path(__file__).with_name("format_1.sql").read_text("utf-8")
DUMPS = sorted(Path(__file__).parent.glob("format_*.sql"))
FIRST_ID = 1456074443980800055
"""The server's; the channel's is three on, and the five people's follow that."""


def write(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


async def reopen_from(club, dump):
    """Restart on the dump, with its server, channel and five people as the club's own."""
    people = club.players(5)
    script = dump.read_text("utf-8").replace(str(FIRST_ID), str(club.guild.id))
    for offset, now in enumerate((club.channel, *people), start=3):
        script = script.replace(str(FIRST_ID + offset), str(now.id))
    club.path = club.path.with_name("old.sqlite3")
    write(club.path, script)
    await club.restart()
    await club.wait(2)  # Posting every board again has used up this second's requests.
    return people


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_each_format_resumes_with_its_tables_records_settings_and_buttons(tmp_path, dump):
    async with Club.open(tmp_path / "first.sqlite3", pace=STEPPED) as club:
        ann, bob, vera, _, dina = await reopen_from(club, dump)
        assert "9C→JC 9D→❔" in (await bob.run("hand")).text
        await bob.tap_late({"custom_id": "d1:move:0796d9cacaa0:1:1:beat 9D JD"})
        assert "9D→JD" in (await ann.run("hand")).text
        assert "1 game · 1 win" in (await vera.run("stats")).text
        assert "Win · Gleb" in (await vera.run("history")).text
        assert "Vera" in (await ann.run("leaderboard")).text
        page = await vera.tap("All servers", await vera.run("leaderboard"))
        assert "Take me off this list" in page.labels
        assert "9 more rated games · 4 more opponents" in page.text
        zoe = club.player("Zoe")
        assert "Transfer" in (await zoe.run("rules")).text
        await zoe.run("join", code="FXT-J3E")
        assert (zoe.table is dina.table, len(dina.table.seats)) == (True, 3)


def test_every_format_has_a_database_to_open():
    kept = {file.name for file in DUMPS}
    assert kept == {f"format_{n + 1}.sql" for n in range(len(schema.migrations()))}


async def test_a_migration_runs_once_and_a_failed_one_leaves_no_trace(tmp_path, monkeypatch):
    path, released = tmp_path / "durak.sqlite3", schema.migrations()
    write(path, FORMAT_1)
    step = "ALTER TABLE games ADD COLUMN note TEXT"

    monkeypatch.setattr(schema, "migrations", lambda: [*released, f"{step}; SELECT nonsense"])
    with pytest.raises(schema.UnusableDatabase):
        await Database(path).open()

    monkeypatch.setattr(schema, "migrations", lambda: [*released, step])
    for _ in range(2):
        database = Database(path)
        await database.open()
        assert await database.read("SELECT number, note FROM games") == [(1, None)]
        assert await database.read("PRAGMA user_version") == [(len(released) + 1,)]
        await database.close()


async def test_format_3_keeps_its_teams(tmp_path):
    async with Club.open(tmp_path / "first.sqlite3", pace=STEPPED) as club:
        await reopen_from(club, DUMPS[2])
        (table,) = (table for table in club.bot.core.registry.tables.values() if table.rules.teams)
        assert (len(table.seats), [seat.name for seat in table.waiting]) == (4, ["Kira"])
