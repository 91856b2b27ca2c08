"""Reading what the managers' tools give."""

import codecs
import csv
import io
from functools import partial

from db import scopes
from tests.records.real_games import store
from tests.tables.builders import SERVER


def files(club, message):
    return [club.env.backend.cdn.get(file["url"]) for file in message.stored.attachments]


def rows(content, delimiter=","):
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


async def with_extra_scope(database, guild_id=SERVER, number=1):
    """Gives a `store` whose rated games also count in a further scope."""
    scope, allocation = await scopes.allocate(database, guild_id, number)
    await database.write(allocation)

    async def extra_scope(guild_id, now):
        return scope

    return partial(store, extra_scope=extra_scope)


async def check_query_plans(club, boss, monkeypatch, rankings):
    """No query of a game's end or of a page of records scans or sorts a growing table."""
    ann, bob = club.players(2)
    await club.beat(ann, bob)
    asked, fetch = [], club.bot.database._fetch

    async def noting(connection, sql, values):
        asked.append((sql, values))
        return await fetch(connection, sql, values)

    monkeypatch.setattr(club.bot.database, "_fetch", noting)
    await club.beat(bob, ann)
    for ranking in rankings:
        await ann.run("leaderboard", ranking=ranking)
    for command in ("stats", "history", "preferences"):
        await ann.run(command)
    for command in ("games", "log", "unbar", "unlist", "export"):
        await boss.run(f"admin {command}")
    await boss.run("admin games", player=ann.actor)
    await boss.tap("Void it", await boss.run("admin void", number=1))
    tables = [name for (name,) in club.query("SELECT name FROM sqlite_master WHERE type = 'table'")]
    for sql, values in asked:
        steps = [step[-1] for step in club.query(f"EXPLAIN QUERY PLAN {sql}", *values)]
        assert not [s for s in steps if s.startswith("SCAN") and s.split()[1] in tables], sql
        assert "FROM standings" not in sql or not any("TEMP B-TREE" in s for s in steps), sql
    assert len(asked) > 50
