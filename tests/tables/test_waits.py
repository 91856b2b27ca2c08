"""Dropped games, from the strike in the database to the wait for the next game."""

import pytest

from bot.engine import Rules
from bot.features.quick import mode as quick
from bot.records.deals import Shuffler
from bot.tables import strikes
from bot.tables.dealer import Dealer
from bot.tables.matchmaker import Matchmaker
from bot.tables.modes.solo import Solo
from db.records import RecordStore
from tests.tables.builders import (
    ANN,
    BOB,
    FOX,
    GLEB,
    SERVER,
    VERA,
    dealt,
    lobby,
)


@pytest.fixture
def matchmaker(registry, clock, database):
    return Matchmaker(registry, clock, Shuffler(), RecordStore(database))


@pytest.fixture
def dealer(registry, clock, workers):
    return Dealer(registry, clock, workers, Shuffler())


@pytest.fixture
def match(matchmaker):
    async def match(first, second):
        await matchmaker.find_match(first, Rules())
        return await matchmaker.find_match(second, Rules())

    return match


@pytest.mark.parametrize(
    ("free", "minutes"), [(0, [1, 5, 15, 60, 60, 60]), (1, [0, 1, 5, 15, 60, 60])]
)
def test_the_waits_are_those_of_the_manual(free, minutes):
    assert [strikes.ends([0] * count, free) / 60 for count in range(1, 7)] == minutes


async def test_each_dropped_quick_game_makes_the_wait_longer_for_a_day(
    match, dealer, matchmaker, clock
):
    waited = []
    for number, pause in enumerate((0, 0, 0, 0, 24 * 3600), start=100):
        clock.time += pause
        await dealer.leave((await match(BOB._replace(id=number), ANN)).id, ANN.id)
        with pytest.raises(MustWait) as caught:
            await matchmaker.find_match(ANN, Rules())
        waited.append(caught.value.until - clock.time)
        clock.time = caught.value.until
    assert waited == [60, 300, 900, 3600, 60]


async def test_the_wait_bars_only_rated_tables_with_people(dealer, matchmaker, registry, clock):
    for name, other in (("one", BOB), ("two", VERA)):
        await matchmaker.require_no_wait(ANN, lobby(ANN, other))
        await registry.add(dealt(ANN, other, id=name))
        clock.time += 1
        await dealer.leave(name, ANN.id)
    await registry.add(lobby(GLEB))
    with pytest.raises(MustWait):
        await matchmaker.join("t", ANN)
    await matchmaker.require_no_wait(ANN, lobby(GLEB, ANN, rated=False))
    await matchmaker.require_no_wait(ANN, lobby(ANN, FOX, mode=Solo()))


@pytest.mark.parametrize(("seconds", "phase"), [(1799, "lobby"), (1800, "playing")])
@pytest.mark.parametrize("seekers", [(ANN, BOB), (BOB, ANN)])
async def test_the_two_are_kept_apart_for_half_an_hour(
    match, dealer, clock, seekers, seconds, phase
):
    await dealer.leave((await match(ANN, BOB)).id, ANN.id)
    clock.time += seconds
    assert (await match(*seekers)).phase == phase


@pytest.mark.parametrize(("seconds", "strikes"), [(10, 0), (11, 1)])
async def test_a_cancel_crosses_with_the_deal_only_for_a_moment(
    matchmaker, dealer, clock, database, seconds, strikes
):
    await matchmaker.find_match(ANN, Rules())
    clock.time += 100
    table = await matchmaker.find_match(BOB, Rules())
    clock.time += seconds
    assert (await dealer.leave(table.id, ANN.id, 0)).ending == "called_off"
    assert len(await RecordStore(database).strikes(ANN.id, 0)) == strikes


async def test_whoever_turned_up_is_matched_again_with_a_salt_that_names_nobody(match, dealer):
    table = await match(ANN, BOB._replace(request_id=777))
    stood_up = quick.stood_up(await dealer.leave(table.id, BOB.id))
    again = await match(VERA, stood_up)
    assert (set(again.people), again.proof.salt) == ({ANN.id, VERA.id}, "777")
    assert again.play.deck != table.play.deck


async def test_turning_quick_games_off_ends_that_servers_searches(matchmaker, dealer, registry):
    await matchmaker.find_match(ANN._replace(guild_id=SERVER), Rules())
    await matchmaker.find_match(BOB, Rules(deck=24))
    await dealer.end_searches(SERVER)
    assert [table.ending for table in registry.tables.values()] == ["turned_off", None]
