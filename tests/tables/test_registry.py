import asyncio
import logging
from dataclasses import replace

import pytest

from bot.records.standings import EVERYWHERE
from bot.tables import dealing, endings, playing, seating
from bot.tables.errors import Refusal, StoreError
from bot.tables.registry import Registry
from db.records import RecordStore
from tests.tables.builders import (
    ANN,
    BOB,
    NOW,
    SINCE,
    VERA,
    dealt,
    lobby,
    names,
    refused,
    rng,
)


class Listener(list):
    changed = cleared = list.append


class BrokenListener:
    def changed(self, table):
        raise RuntimeError("a bug")


def joining(person):
    return lambda table: seating.join(table, person)


def close(table):
    return endings.close(table, "idle")


@pytest.fixture
def heard(registry):
    registry.watchers.append(Listener())
    return registry.watchers[-1]


async def test_a_lobby_change_is_stored_told_and_starts_a_new_wait(registry, store, clock, heard):
    opened = await registry.add(lobby(ANN, since=0))
    clock.time = NOW
    joined = await registry.change("t", joining(BOB))
    assert heard == [opened, joined] == [lobby(ANN), lobby(ANN, BOB, since=NOW)]
    assert registry.table("t") is registry.table_of(BOB.id) is joined
    assert await store.load() == [lobby(ANN, BOB, since=0)]


async def test_no_change_is_no_news(registry, heard):
    table = await registry.add(lobby(ANN))
    assert await registry.change("t", lambda table: table) is table
    assert heard == [table]


async def test_a_change_in_a_game_keeps_its_clock_unless_it_ends_it(registry, clock):
    await registry.add(dealt(ANN, BOB))
    clock.time = NOW
    assert (await registry.change("t", lambda t: t.with_seat(0, stop_vote=1))).since == SINCE
    assert (await registry.change("t", close)).since == NOW


async def test_changes_that_come_together_each_see_the_one_before(registry):
    await registry.add(lobby(ANN))
    await asyncio.gather(registry.change("t", joining(BOB)), registry.change("t", joining(VERA)))
    assert names(registry.table("t")) == ["Ann", "Bob", "Vera"]


async def test_a_seat_is_claimed_while_its_commit_is_still_under_way(registry):
    await registry.add(lobby(ANN))
    first = asyncio.create_task(registry.change("t", joining(BOB)))
    await asyncio.sleep(0)
    with refused(Refusal.SEATED_ELSEWHERE):
        await registry.add(lobby(BOB, id="other"))
    assert not first.done()
    assert await first is registry.table_of(BOB.id)


async def test_a_failed_commit_changes_nothing_but_the_clock(registry, database, clock, heard):
    await registry.add(lobby(ANN))
    await database.write(("PRAGMA query_only = ON", ()))
    clock.time = NOW
    with pytest.raises(StoreError):
        await registry.change("t", joining(BOB))
    assert heard == [lobby(ANN), lobby(ANN, since=NOW)]
    assert registry.table_of(BOB.id) is None


async def test_a_closed_table_frees_its_people_and_is_then_cleared(registry, store, heard):
    await registry.add(lobby(ANN))
    await registry.change("t", close)
    assert registry.table_of(ANN.id) is None
    with refused(Refusal.TABLE_CLOSED):
        await registry.change("t", joining(BOB))
    erased = await registry.change("t", lambda t: endings.erase(t, ANN.id), even_closed=True)
    assert names(erased) == [""]
    await registry.clear("t")
    assert (heard[-1], registry.tables, await store.load()) == ("t", {}, [])
    with refused(Refusal.TABLE_CLOSED):
        await registry.change("t", close, even_closed=True)


async def test_a_restart_seats_everyone_again_with_a_full_clock(registry, store, clock):
    await registry.add(lobby(ANN))
    clock.time = NOW
    again = Registry(store, clock)
    await again.restore()
    assert again.table_of(ANN.id) == lobby(ANN, since=NOW)
    await asyncio.gather(again.change("t", joining(BOB)), again.change("t", joining(VERA)))
    assert names(again.table("t")) == ["Ann", "Bob", "Vera"]


async def test_a_watchers_bug_is_logged_and_the_others_still_hear(registry, heard, caplog):
    registry.watchers.insert(0, BrokenListener())
    table = await registry.add(lobby(ANN))
    assert heard == [table]
    assert "BrokenListener failed on table t" in caplog.messages


async def test_each_phase_is_logged_once_and_names_nobody(registry, caplog):
    caplog.set_level(logging.INFO, "bot.tables.registry")
    await registry.add(lobby(ANN))
    await registry.change("t", joining(BOB))
    await registry.change("t", close)
    assert caplog.messages == [
        "Table t (room, seats: 1): lobby.",
        "Table t (room, seats: 2): closed, idle.",
    ]


async def test_moves_are_stored_as_they_come_and_a_result_once(registry, store, database):
    await registry.add(dealing.deal(lobby(ANN, BOB), rng()))
    for _ in range(2):
        table = await registry.change("t", lambda t: playing.time_out(t, *t.game.waiting_for, NOW))
    assert await store.load() == [replace(table, since=0)]
    await registry.change("t", lambda t: endings.leave(t, ANN.id, accepts_loss=True))
    await registry.change("t", close)
    standing = await RecordStore(database).standing(EVERYWHERE, "people", ANN.id)
    assert (standing.games, standing.durak) == (1, 1)
