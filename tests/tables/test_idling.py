"""What someone who does not move costs the others, over whole games on the normal clock."""

import random
from dataclasses import replace

import pytest

from bot.ai import choose_move
from bot.engine import DONE
from bot.records.games import Turn
from bot.tables import dealing, playing, timing
from tests.shuffling import Seeded
from tests.tables.builders import (
    ANN,
    BOB,
    NOW,
    PEOPLE,
    SINCE,
    away,
    dealt,
    lobby,
    turns,
)


def waits_for_ann(seats, seed, *, refreshing=False):
    """Her time-outs and her stand-in's pauses, in seconds, while the others move at once."""
    table, rng = dealing.deal(lobby(*PEOPLE[:seats]), Seeded(seed)), random.Random(seed)
    ann, time_outs, pauses = table.people[ANN.id], [], []
    while table.phase == "playing":
        now, seat = table.since, table.game.waiting_for[0]
        move = choose_move(table.game.view(seat), "normal", rng)
        if seat != ann:
            table = playing.own_move(table, seat, move, now)
            continue
        if refreshing:
            table = playing.show_up(table, ANN.id, now)
        alarms = timing._game_alarms(replace(table, reminded=ann), timing.Pace(), ())
        due, what, _ = min(alarm for alarm in alarms if alarm.seat == ann)
        if what == "time_out":
            time_outs.append(round(due - now, 3))
            table = playing.time_out(table, ann, due)
        elif what == "computer":
            pauses.append(round(due - now, 3))
            table = playing.computer_move(table, ann, move, due)
        else:
            table = playing.move(table, Turn(ann, DONE), due)
    return time_outs, pauses


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_an_idler_costs_at_most_80_seconds(seats):
    assert 75 <= max(sum(waits_for_ann(seats, seed)[0]) for seed in range(20)) <= 80


@pytest.mark.parametrize("seats", [2, 4])
def test_someone_who_only_taps_refresh_gets_a_stand_in(seats):
    games = [waits_for_ann(seats, seed, refreshing=True) for seed in range(20)]
    assert max(sum(time_outs) for time_outs, _ in games) <= 110
    assert {pause for _, pauses in games for pause in pauses} == {3}


@pytest.mark.parametrize(
    ("record", "seconds"),
    [
        ({"time_outs": 1}, 60),
        ({"lapsed": 1}, 30),
        ({"time_outs": 2}, 30),
        ({"missed": 1}, 15),
        ({"lapsed": 2}, 15),
        ({"missed": 3, "back": True}, 15),
    ],
)
def test_the_clock_shortens(record, seconds):
    assert timing.deadline(dealt(ANN, BOB).with_seat(0, **record)) == SINCE + seconds


def test_a_move_clears_the_misses_but_not_their_count():
    table = dealt(ANN, BOB).with_seat(0, missed=4, lapsed=1, time_outs=4, back=True)
    seat = playing.own_move(table, 0, turns("0 attack 6C")[0].move, NOW).seats[0]
    assert (seat.idleness, seat.away, seat.time_outs) == (0, False, 4)


def test_tapping_again_does_not_wind_the_clock_back():
    table = playing.show_up(away(dealt(ANN, BOB), 0), ANN.id, NOW)
    assert playing.show_up(table, ANN.id, NOW + 10).since == NOW
