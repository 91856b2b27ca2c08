"""Lanes, and slow clocks through outages and restarts."""

import asyncio
from dataclasses import replace

import pytest

from bot.tables import dealing, endings, hosting, playing, seating, timing, uptime
from bot.tables.errors import Refusal
from bot.tables.outages import Outages
from bot.tables.registry import Registry
from bot.tables.seat import Invitation
from bot.tables.timekeeper import Timekeeper
from tests.tables.builders import (
    ANN,
    BOB,
    BOB_LOSES,
    DAY,
    FOX,
    GLEB,
    SINCE,
    VERA,
    OpenShards,
    after,
    dealt,
    face_down,
    lobby,
    outcomes,
    played,
    refused,
    rematch,
    rng,
)

HOUR = 3600


def slow_game(*people, **changes):
    return dealing.deal(lobby(*people, speed="day", **changes), rng())


async def test_the_eleventh_slow_table_is_refused_even_when_two_come_together(registry):
    for number in range(9):
        await registry.add(lobby(ANN, id=str(number), speed="day"))
    both = [registry.add(lobby(ANN, id=name, speed="day")) for name in "ab"]
    tenth, eleventh = await asyncio.gather(*both, return_exceptions=True)
    assert (tenth.id, eleventh.refusal) == ("a", Refusal.SLOW_FULL)


async def test_a_friend_cannot_make_a_second_live_game_of_a_lobby_of_computers(registry):
    await registry.add(dealt(ANN, BOB, id="live"))
    await registry.add(lobby(ANN, FOX))
    with refused(Refusal.OTHER_IS_PLAYING):
        await registry.change("t", lambda t: seating.join(t, VERA))
    await registry.change("t", lambda t: seating.join(seating.set_speed(t, "day"), VERA))


async def test_whoever_is_left_with_computers_is_refused_only_at_the_deal(registry):
    await registry.add(dealt(ANN, FOX, id="computers"))
    await registry.add(lobby(ANN, BOB, FOX))
    await registry.change("t", lambda t: endings.leave(t, BOB.id))
    with refused(Refusal.PLAYING_COMPUTERS):
        await registry.change("t", lambda t: dealing.deal(t, rng()))
    with refused(Refusal.SEATED_ELSEWHERE):
        await registry.add(lobby(ANN, id="another"))


async def test_a_rematch_is_refused_to_whoever_has_no_room_for_it(registry):
    await registry.add(played(BOB_LOSES))
    await registry.add(dealt(BOB, VERA, id="live"))
    await registry.change("t", lambda t: rematch(t, ANN.id, 1, rng()))
    with refused(Refusal.SEATED_ELSEWHERE):
        await registry.change("t", lambda t: rematch(t, BOB.id, 1, rng()))


def test_a_game_stays_slow_when_the_last_other_person_leaves_but_not_one_of_computers():
    table = endings.leave(dealt(ANN, BOB, FOX, speed="day"), BOB.id, accepts_loss=True)
    assert (table.slow, dealt(ANN, FOX, speed="day").slow) == (True, False)
    assert timing.next_alarm(table, timing.Pace(), ()) == (SINCE + DAY, "time_out", 0)


def test_a_slow_table_waits_a_whole_clock_for_a_throw_in_and_for_face_down_cards():
    table = after(dealt(ANN, BOB, VERA, GLEB, speed="day"), "0 attack 6C, 1 beat 6C 7C")
    assert timing.awaited(table) == {person.id: SINCE + DAY for person in (ANN, VERA, GLEB)}
    assert GLEB.id in timing.awaited(face_down(table, 3))
    assert GLEB.id not in timing.awaited(face_down(replace(table, speed="hour"), 3))


def test_the_second_time_out_loses_however_much_was_played_between():
    table = playing.time_out(dealt(ANN, BOB, speed="day"), 0, SINCE)
    table = after(table, "1 take")
    table = playing.own_move(table, 0, *table.game.legal_moves(0), SINCE)
    assert table.phase == "playing"
    assert outcomes(playing.time_out(table, 0, SINCE)) == ["durak", "win"]


def test_a_sleeping_host_keeps_their_slow_lobby_and_a_kept_seat_is_waited_for():
    table = lobby(ANN, BOB, speed="day", host_seen=SINCE)
    assert hosting.for_dealing(table, BOB.id, SINCE + HOUR).host == ANN.id
    with refused(Refusal.HOST_IS_HERE):
        hosting.claim(table, BOB.id, SINCE + HOUR)
    with refused(Refusal.HOST_IS_HERE):
        kept = replace(table, invited=(Invitation(VERA.id, "Vera", ANN.id),))
        hosting.for_dealing(kept, BOB.id, SINCE + HOUR)
    assert hosting.claim(table, BOB.id, SINCE + DAY).host == BOB.id


async def started(store, clock):
    registry = Registry(store, clock)
    outages = Outages(registry, clock, OpenShards())
    notes = uptime.Uptime(registry, clock, outages, store.waits.note_uptime)
    registry.watchers.append(notes)
    clock.drop_timers()
    await registry.restore()
    await outages.up(0)
    return registry, outages


async def run_for(clock, seconds):
    until = clock.time + seconds
    while clock.pending and min(when for when, _ in clock.pending) <= until:
        await clock.earliest_alarm()
        await asyncio.gather(*clock.tasks._running)
    clock.time = until


def time_left(registry, clock):
    return timing.deadline(registry.table("t")) - clock.time


@pytest.mark.parametrize("comes_back", [True, False])
async def test_time_cut_off_or_down_is_given_back_through_any_number_of_kills(
    store, clock, comes_back
):
    registry, outages = await started(store, clock)
    await registry.add(slow_game(ANN, BOB))
    await run_for(clock, HOUR)
    outages.down(0)
    await run_for(clock, HOUR)
    if comes_back:
        await outages.up(0)
        assert time_left(registry, clock) == DAY - HOUR
        await run_for(clock, uptime.NOTE_SECONDS)
    left = DAY - HOUR - comes_back * uptime.NOTE_SECONDS
    for _ in range(2):
        clock.time += 7 * DAY
        registry, outages = await started(store, clock)
        assert time_left(registry, clock) == left


async def test_a_blip_at_the_deadline_does_not_give_a_whole_new_day(store, clock, workers):
    registry, outages = await started(store, clock)
    registry.watchers[:] = [Timekeeper(registry, clock, workers, timing.Pace(), outages)]
    outages.confirm = lambda links: asyncio.sleep(0)
    await registry.add(slow_game(ANN, BOB))
    await run_for(clock, DAY - 1)
    outages.down(0)
    await run_for(clock, 1)
    await outages.up(0)
    await run_for(clock, 10)
    assert [turn.late for turn in registry.table("t").play.turns] == [True]
