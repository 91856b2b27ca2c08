import asyncio
from types import SimpleNamespace

import pytest

from bot.tables import endings
from bot.tables.outages import REST, Outages
from tests.tables.builders import (
    ANN,
    BOB,
    GLEB,
    SERVER,
    SINCE,
    VERA,
    OpenShards,
    after,
    dealt,
    lobby,
)

SPLIT = dealt(ANN, BOB._replace(guild_id=SERVER))
ELSEWHERE = dealt(VERA, GLEB, id="elsewhere")


@pytest.fixture
async def outages(registry, clock):
    outages = Outages(registry, clock, OpenShards())
    await outages.up(0)
    await outages.up(1)
    await registry.add(SPLIT)
    await registry.add(ELSEWHERE)
    return outages


async def test_an_outage_affects_tables_with_a_person_on_that_shard(outages):
    assert not outages.affect(SPLIT)
    outages.down(1)
    assert (outages.affect(SPLIT), outages.affect(ELSEWHERE)) == (True, False)
    assert not outages.affect(SPLIT.with_seat(1, left=True))


@pytest.mark.parametrize(("seconds", "given_back"), [(2, 0), (3, 3), (500, 500)])
async def test_more_than_a_blip_is_given_back_once(outages, registry, clock, seconds, given_back):
    clock.time += 10
    outages.down(1)
    clock.time += seconds
    outages.down(1)
    await outages.up(1)
    await outages.up(1)
    assert [table.since for table in registry.tables.values()] == [SINCE + given_back, SINCE]
    assert not outages.affect(SPLIT)


async def test_a_wait_that_began_in_the_outage_gets_no_more_than_a_full_clock(
    outages, registry, clock
):
    outages.down(1)
    await registry.change("t", lambda table: after(table, "0 attack 6C", SINCE + 20))
    clock.time += 30
    await outages.up(1)
    assert registry.table("t").since == SINCE + 30


async def test_a_table_is_held_until_it_has_its_time_back(outages, registry, clock):
    outages.down(1)
    clock.time += 30
    busy = asyncio.create_task(registry.change("t", lambda t: t.with_seat(0, stop_vote=1)))
    returning = asyncio.create_task(outages.up(1))
    await asyncio.sleep(0)
    assert (outages.links_up(), outages.affect(SPLIT)) == ({REST, 0, 1}, True)
    await asyncio.gather(busy, returning)
    assert not outages.affect(SPLIT)


async def test_a_start_gives_every_open_table_a_full_clock(registry, clock):
    await registry.add(endings.close(SPLIT, "stopped"))
    await registry.add(ELSEWHERE)
    clock.time += 45
    await Outages(registry, clock, OpenShards()).up(0)
    assert registry.table("elsewhere").since == SINCE + 45


async def test_more_tables_than_one_batch_all_get_their_time_back(registry, clock):
    for number in range(1, 12):
        await registry.add(lobby(ANN._replace(id=number), id=str(number)))
    clock.time += 45
    await Outages(registry, clock, OpenShards()).up(0)
    assert [table.since for table in registry.tables.values()] == [SINCE + 45] * 11


async def test_shards_that_drop_unannounced_are_all_noticed(registry, clock):
    shards = OpenShards()
    outages = Outages(registry, clock, shards)
    await outages.up(0)
    await outages.up(1)
    table = await registry.add(dealt(*(p._replace(guild_id=SERVER) for p in (ANN, BOB))))
    shards.closed = {0, 1}
    shards.heartbeats[1] = SimpleNamespace(silence=40)
    clock.time += 40
    assert (outages.affect(table), outages.links_up()) == (True, {REST})
    shards.closed = set()
    await outages.up(1)
    assert registry.table("t").since == SINCE + 40
