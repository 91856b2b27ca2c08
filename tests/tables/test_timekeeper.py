import asyncio

import pytest

from bot.engine import DONE
from bot.features.quick.mode import Quick
from bot.tables import endings, seating, timing
from bot.tables.outages import REST, Outages
from bot.tables.timekeeper import Timekeeper
from bot.tables.timing import Pace
from tests.tables.builders import (
    ANN,
    BEAR,
    BOB,
    FOX,
    HANDS,
    SERVER,
    SINCE,
    OpenShards,
    after,
    dealt,
    lobby,
    state,
    turns,
)


@pytest.fixture(autouse=True)
async def outages(registry, clock, workers):
    outages = Outages(registry, clock, OpenShards())
    await outages.up(0)
    pace = Pace(computer=(1, 1), done=(2, 2))
    registry.watchers.append(Timekeeper(registry, clock, workers, pace, outages))
    return outages


async def test_a_slow_player_is_reminded_and_then_moved_for(registry, clock):
    await registry.add(dealt(ANN, BOB))
    assert (await clock.next_alarm(), registry.table("t").reminded) == (30, 0)
    assert await clock.next_alarm() == 30
    table = registry.table("t")
    assert (table.play.turns, table.since) == (turns("0! attack 6C"), clock.time)


async def test_a_lapsed_throw_in_is_half_a_miss(registry, clock):
    await registry.add(after(dealt(ANN, BOB), "0 attack 6C, 1 beat 6C 7C"))
    assert await clock.next_alarm() == 20
    table = registry.table("t")
    assert (table.play.turns[2:], table.since) == (((0, DONE, True, False),), clock.time)
    assert table.seats[0].idleness == 0.5


async def test_an_idle_lobby_is_closed_and_then_cleared(registry, clock):
    await registry.add(lobby(ANN))
    await clock.next_alarm()
    assert state(registry.tables["t"]) == ("closed", "idle")
    await clock.next_alarm()
    assert (registry.tables, clock.pending) == ({}, [])


async def test_a_game_against_computers_has_no_alarm(registry, clock):
    await registry.add(dealt(FOX, ANN))
    await clock.next_alarm()
    assert (registry.table("t").game.waiting_for, clock.pending) == ((1,), [])


async def test_a_computer_moves_after_its_pause(registry, clock):
    await registry.add(dealt(BEAR, BOB, hands=("6C", "7C 9C")))
    assert await clock.next_alarm() == 1
    table = registry.table("t")
    assert (table.play.turns, table.since) == (turns("0 attack 6C"), clock.time)


async def test_a_computer_that_keeps_its_trump_is_not_asked_again(registry, clock):
    table = dealt(ANN, BOB, BEAR, hands=(*HANDS[:2], "6H 8D JS"), stock="9D 10D JD QD KD AD AH")
    await registry.add(after(table, "0 attack 6C"))
    assert [await clock.next_alarm(), await clock.next_alarm()] == [1, 29]
    assert (registry.table("t").play.turns, registry.table("t").reminded) == (
        turns("0 attack 6C"),
        1,
    )


async def test_a_tap_that_is_being_committed_beats_the_clock(registry, clock):
    before = await registry.add(dealt(ANN, BOB, reminded=0))
    tap = asyncio.create_task(registry.change("t", lambda table: after(table, "0 attack 7D")))
    await asyncio.sleep(0)
    assert registry.table("t") is before
    await clock.next_alarm()
    assert await tap is registry.table("t")
    assert len(clock.pending) == 1


async def test_an_outage_holds_a_persons_clock_but_not_a_computer(registry, clock, outages):
    await registry.add(dealt(BEAR, ANN, BOB))
    outages.down(0)
    await clock.next_alarm()
    moved = registry.table("t")
    assert len(moved.play.turns) == 1
    await clock.next_alarm()
    assert (registry.table("t") is moved, len(clock.pending)) == (True, 1)


async def test_an_alarm_that_could_not_be_stored_comes_again(registry, clock, database):
    await registry.add(lobby(ANN))
    await registry.change("t", lambda table: endings.close(table, "idle"))
    await database.write(("PRAGMA query_only = ON", ()))
    await clock.next_alarm()
    await database.write(("PRAGMA query_only = OFF", ()))
    assert (await clock.next_alarm(), list(registry.tables)) == (10, ["t"])
    await clock.next_alarm()
    assert registry.tables == {}


async def test_an_expired_search_on_a_full_disk_is_not_tried_in_a_loop(registry, clock, database):
    await registry.add(lobby(ANN, mode=Quick()))
    await database.write(("PRAGMA query_only = ON", ()))
    await clock.next_alarm()
    assert await clock.next_alarm() == 10


@pytest.mark.parametrize("link", [REST, 0])
async def test_an_outage_costs_no_time(registry, clock, outages, link):
    await registry.add(dealt(ANN, BOB, reminded=0))
    clock.time += 45
    outages.down(link)
    while clock.time < SINCE + 600:
        await clock.next_alarm()
    await outages.up(link)
    assert registry.table("t").play.turns == ()
    assert await clock.next_alarm() == 15
    assert registry.table("t").play.turns == turns("0! attack 6C")


async def test_a_hand_that_moves_off_a_dead_shard_gets_a_full_clock(registry, clock, outages):
    await registry.add(dealt(ANN._replace(guild_id=SERVER), BOB, reminded=0))
    await clock.next_alarm()
    await registry.change("t", lambda table: seating.refreshed(table, ANN))
    await clock.next_alarm()
    table = registry.table("t")
    assert (table.play.turns, timing.deadline(table)) == ((), clock.time + 60)
