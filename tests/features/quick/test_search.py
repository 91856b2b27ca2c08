import asyncio
from dataclasses import replace

import pytest

from bot.engine import Rules
from bot.features.quick import mode as quick
from bot.features.quick.mode import Quick
from bot.features.quick.no_shows import NoShows
from bot.features.quick.search import Search
from bot.tables import endings
from bot.tables.errors import Refusal, Refused
from bot.tables.servers import ServerSettings
from tests.tables.builders import (
    ANN,
    BOB,
    FOX,
    OPENED,
    SERVER,
    VERA,
    VERA_LOSES,
    dealt,
    lobby,
    names,
    played,
    refused,
)

SMALL = Rules(deck=24)


@pytest.fixture
def search(core):
    core.registry.is_here = lambda user_id: False
    return Search(core, NoShows(core.database, core.clock.wall))


@pytest.fixture
def registry(core):
    return core.registry


@pytest.fixture
def dealer(core):
    return core.dealer


def test_a_search_is_for_the_same_rules_and_lasts_ten_minutes():
    waiting = lobby(ANN, mode=Quick())
    others = [lobby(BOB), dealt(ANN, BOB, mode=Quick()), replace(waiting, rules=Rules(deck=24))]
    assert quick.searching([*others, waiting], Rules(), OPENED + 599) == [waiting]
    assert quick.searching([waiting], Rules(), OPENED + 600) == []


async def test_getting_up_deals_nobody_in(search, registry):
    await registry.add(played(VERA_LOSES, ANN, BOB, FOX).with_seat(1, wants_rematch=True))
    await search.find_match(ANN, SMALL)
    assert (registry.table("t").phase, registry.table("t").rematch_waits_for) == ("finished", [1])


async def test_seekers_who_come_together_are_paired_by_their_rules(search):
    wishes = ((ANN, SMALL), (BOB, Rules()), (VERA, SMALL))
    ann, bob, vera = await asyncio.gather(*(search.find_match(*wish) for wish in wishes))
    assert (vera.id, vera.phase, set(vera.people)) == (ann.id, "playing", {ANN.id, VERA.id})
    assert (bob.mode, bob.phase) == (Quick(), "lobby")


async def test_a_seeker_who_asks_twice_at_once_waits_once(search, registry):
    other = asyncio.create_task(search.find_match(BOB, SMALL))
    first = asyncio.create_task(search.find_match(ANN, Rules()))
    await asyncio.sleep(0)
    assert registry.table_of(ANN.id) is None
    with refused(Refusal.SEATED_ELSEWHERE):
        await search.find_match(ANN, Rules())
    assert list(registry.tables.values()) == [await other, await first]


async def test_a_seeker_waits_if_the_other_is_just_giving_up(search, registry):
    gone = await search.find_match(ANN, SMALL)
    leaving = asyncio.create_task(registry.change(gone.id, lambda t: endings.leave(t, ANN.id)))
    await asyncio.sleep(0)
    assert registry.table(gone.id) is gone
    assert names(await search.find_match(BOB, SMALL)) == ["Bob"]
    assert (await leaving).phase == "closed"


@pytest.fixture
def match(search):
    async def match(first, second):
        await search.find_match(first, Rules())
        return await search.find_match(second, Rules())

    return match


@pytest.fixture
def stay_away(registry):
    async def stay_away(table, person):
        await registry.change(table.id, lambda t: endings.no_show(t, t.people[person.id]))

    return stay_away


async def test_each_missed_quick_game_makes_the_wait_longer_for_a_day(
    match, stay_away, search, clock
):
    waited = []
    for number, pause in enumerate((0, 0, 0, 0, 24 * 3600), start=100):
        clock.time += pause
        await stay_away(await match(BOB._replace(id=number), ANN), ANN)
        with pytest.raises(Refused) as caught:
            await search.find_match(ANN, Rules())
        waited.append(caught.value.values["time"] - clock.time)
        clock.time = caught.value.values["time"]
    assert waited == [60, 300, 900, 3600, 60]


@pytest.mark.parametrize(("seconds", "phase"), [(1799, "lobby"), (1800, "playing")])
@pytest.mark.parametrize("seekers", [(ANN, BOB), (BOB, ANN)])
async def test_the_two_are_kept_apart_for_half_an_hour(
    match, stay_away, clock, seekers, seconds, phase
):
    await stay_away(await match(ANN, BOB), ANN)
    clock.time += seconds
    assert (await match(*seekers)).phase == phase


async def test_a_cancel_that_crosses_with_a_face_down_deal_costs_no_wait(match, search, dealer):
    table = await match(ANN, BOB)
    assert (await dealer.leave(table.id, ANN.id, 0)).ending == "called_off"
    assert (await search.find_match(ANN, Rules())).phase == "lobby"


async def test_whoever_turned_up_is_matched_again_with_a_salt_that_names_nobody(match, dealer):
    table = await match(ANN, BOB._replace(request_id=777))
    stood_up = quick.stood_up(await dealer.leave(table.id, BOB.id))
    again = await match(VERA, stood_up)
    assert (set(again.people), again.proof.salt) == ({ANN.id, VERA.id}, "777")
    assert again.play.deck != table.play.deck


async def test_turning_quick_games_off_ends_that_servers_searches(search, registry):
    await search.find_match(ANN._replace(guild_id=SERVER), Rules())
    await search.find_match(BOB, Rules(deck=24))
    await search.end_if_turned_off(SERVER, ServerSettings(quick=False))
    assert [table.ending for table in registry.tables.values()] == ["turned_off", None]
