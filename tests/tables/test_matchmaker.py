import asyncio

import pytest

from bot.engine import Rules
from bot.features.career.mode import Career
from bot.features.quick.mode import Quick
from bot.features.rooms.errors import RoomRefusal
from bot.features.rooms.mode import Room
from bot.tables import endings, limits
from bot.tables.errors import Refusal
from bot.tables.matchmaker import Matchmaker
from bot.tables.modes.channel import Channel
from bot.tables.modes.solo import Solo
from db.records import RecordStore
from tests.tables.builders import (
    ANN,
    BOB,
    BOB_LOSES,
    FOX,
    GLEB,
    SINCE,
    VERA,
    VERA_LOSES,
    channel,
    dealt,
    lobby,
    names,
    played,
    refused,
    rng,
    state,
)

SMALL = Rules(deck=24)


@pytest.fixture
def matchmaker(registry, clock, database):
    return Matchmaker(registry, clock, rng(), RecordStore(database))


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


async def test_getting_up_deals_nobody_in(matchmaker, registry):
    await registry.add(played(VERA_LOSES, ANN, BOB, FOX).with_seat(1, wants_rematch=True))
    await matchmaker.find_match(ANN, SMALL)
    assert (registry.table("t").phase, registry.table("t").rematch_waits_for) == ("finished", [1])


async def test_an_untouched_career_level_holds_nobody_back(matchmaker, registry):
    await registry.add(dealt(ANN, FOX, mode=Career(2)).with_seat(0, touched=False))
    assert (await matchmaker.open(ANN, Career(1))).phase == "playing"
    assert state(registry.tables["t"]) == ("closed", "called_off")


async def test_five_wrong_codes_bar_a_person_for_ten_minutes(matchmaker, registry, clock):
    table = await registry.add(lobby(ANN))
    for _ in range(5):
        assert matchmaker.find_room(BOB, "ace-hk7") is table
        with refused(RoomRefusal.WRONG_CODE):
            matchmaker.find_room(BOB, "XXXXXX")
    clock.time += 599
    with refused(RoomRefusal.TOO_MANY_CODES):
        matchmaker.find_room(BOB, "ace-hk7")
    assert matchmaker.find_room(VERA, "ace-hk7") is table
    clock.time += 1
    assert matchmaker.find_room(BOB, "ace-hk7") is table


async def test_seekers_who_come_together_are_paired_by_their_rules(matchmaker):
    wishes = ((ANN, SMALL), (BOB, Rules()), (VERA, SMALL))
    ann, bob, vera = await asyncio.gather(*(matchmaker.find_match(*wish) for wish in wishes))
    assert (vera.id, vera.phase, set(vera.people)) == (ann.id, "playing", {ANN.id, VERA.id})
    assert (bob.mode, bob.phase) == (Quick(), "lobby")


async def test_a_seeker_who_asks_twice_at_once_waits_once(matchmaker, registry):
    other = asyncio.create_task(matchmaker.find_match(BOB, SMALL))
    first = asyncio.create_task(matchmaker.find_match(ANN, Rules()))
    await asyncio.sleep(0)
    assert registry.table_of(ANN.id) is None
    with refused(Refusal.SEATED_ELSEWHERE):
        await matchmaker.find_match(ANN, Rules())
    assert list(registry.tables.values()) == [await other, await first]


async def test_a_seeker_waits_if_the_other_is_just_giving_up(matchmaker, registry):
    gone = await matchmaker.find_match(ANN, SMALL)
    leaving = asyncio.create_task(registry.change(gone.id, lambda t: endings.leave(t, ANN.id)))
    await asyncio.sleep(0)
    assert registry.table(gone.id) is gone
    assert names(await matchmaker.find_match(BOB, SMALL)) == ["Bob"]
    assert (await leaving).phase == "closed"
