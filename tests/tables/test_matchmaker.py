import asyncio

import pytest

from bot.engine import Rules
from bot.features.rooms.mode import Room
from bot.tables import limits
from bot.tables.admission import Admission
from bot.tables.errors import Refusal
from bot.tables.matchmaker import Matchmaker
from bot.tables.modes.channel import Channel
from bot.tables.modes.solo import Solo
from db.records import RecordStore
from tests.tables.builders import (
    ANN,
    BOB,
    BOB_LOSES,
    GLEB,
    SINCE,
    VERA,
    channel,
    dealt,
    lobby,
    names,
    played,
    refused,
    rng,
)

SMALL = Rules(deck=24)


@pytest.fixture
def matchmaker(registry, clock, database):
    return Matchmaker(registry, clock, rng(), RecordStore(database), Admission())


async def test_a_table_opens_as_a_lobby_with_its_opener_as_host(matchmaker, registry):
    table = await matchmaker.open(ANN, channel())
    assert table == lobby(
        ANN, id=table.id, mode=Channel(channel().place, 1), opened_at=SINCE, secret="5ec2e7"
    )
    assert registry.table_of(ANN.id) is table
    assert len(table.id) == 12, "the id of every button has to hold it"


async def test_a_table_opens_on_the_terms_asked_for(matchmaker):
    table = await matchmaker.open(ANN, Solo(), SMALL, "slow", computers=3, level="hard", deal=True)
    assert (table.phase, table.rules) == ("playing", SMALL)
    assert (table.speed, table.level) == ("slow", "hard")
    assert [seat.level for seat in table.seats if seat.level] == ["hard"] * 3
    with refused(Refusal.DECK_TOO_SMALL):
        await matchmaker.open(BOB, Solo(), SMALL, computers=4)


async def test_a_table_that_is_still_opening_counts_against_the_limit(
    matchmaker, registry, monkeypatch
):
    monkeypatch.setattr(limits, "TABLES_PER_CHANNEL", 2)
    await matchmaker.open(ANN, channel())
    add, arrived, go_on = registry.add, asyncio.Event(), asyncio.Event()

    async def slow_add(table):
        if table.host == BOB.id:
            arrived.set()
            await go_on.wait()
        return await add(table)

    monkeypatch.setattr(registry, "add", slow_add)
    opening = asyncio.create_task(matchmaker.open(BOB, channel()))
    await arrived.wait()
    with refused(Refusal.CHANNEL_FULL):
        await matchmaker.open(VERA, channel())
    go_on.set()
    assert (await opening).host == BOB.id


@pytest.mark.parametrize("table", [lobby(ANN), dealt(ANN, BOB)], ids=["lobby", "game"])
async def test_a_person_sits_at_one_table_at_a_time(matchmaker, registry, table):
    await registry.add(table)
    with refused(Refusal.SEATED_ELSEWHERE):
        await matchmaker.open(ANN, Room())
    assert registry.tables == {"t": table}


async def test_joining_gets_a_person_up_from_a_finished_table_unless_refused(matchmaker, registry):
    await registry.add(played(BOB_LOSES))
    await registry.add(lobby(VERA, id="solo", mode=Solo()))
    await registry.add(lobby(GLEB, id="open"))
    with refused(Refusal.FULL):
        await matchmaker.join("solo", ANN)
    assert registry.table_of(ANN.id).id == "t"
    assert names(await matchmaker.join("open", ANN)) == ["Gleb", "Ann"]
    assert registry.table("t").people == {BOB.id: 1}
