from dataclasses import replace

import pytest

from bot.features.quick.mode import Quick
from bot.tables import endings, timing
from bot.tables.limits import Allowance
from bot.tables.timing import Pace
from tests.tables.builders import (
    ANN,
    ANN_IS_OUT,
    BEAR,
    BOB,
    BOB_LOSES,
    FOX,
    OPENED,
    SINCE,
    VERA,
    after,
    away,
    dealt,
    lobby,
    played,
)

MINUTE, HOUR = 60, 3600
PACE = Pace(computer=(1.5, 1.5), done=(2, 2))
MAY_THROW_IN, NOTHING_TO_THROW = "0 attack 6C, 1 beat 6C 7C", "0 attack 6C, 1 beat 6C 9C"


def alarm(table, holding_back=()):
    """The seconds from the start of the wait, what happens then, and to which seat."""
    due, what, seat = timing.next_alarm(table, PACE, holding_back)
    return (due - SINCE, what) if seat < 0 else (due - SINCE, what, seat)


@pytest.mark.parametrize(
    ("speed", "to_move", "to_throw_in", "reminder"),
    [("fast", 30, 10, 15), ("normal", 60, 20, 30), ("slow", 180, 45, 60), ("hour", HOUR, 600, 60)],
)
def test_the_clocks_are_those_of_the_manual(speed, to_move, to_throw_in, reminder):
    table = dealt(ANN, BOB, speed=speed)
    assert alarm(table) == (reminder, "remind", 0)
    assert alarm(replace(table, reminded=0)) == (to_move, "time_out", 0)
    assert alarm(replace(after(table, "0 attack 6C"), reminded=1)) == (to_move, "time_out", 1)
    assert alarm(replace(after(table, MAY_THROW_IN), reminded=0)) == (to_throw_in, "time_out", 0)


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (lobby(ANN), (12 * MINUTE, "close")),
        (lobby(ANN, mode=Quick()), (OPENED + 10 * MINUTE - SINCE, "close")),
        (played(BOB_LOSES), (10 * MINUTE, "close")),
        (endings.close(lobby(ANN), "idle"), (MINUTE, "clear")),
        (away(dealt(ANN, BOB, FOX), 0, 1), (5 * MINUTE, "desert")),
        (dealt(ANN, BOB, FOX, reminded=0).with_seat(1, left=True), (HOUR + 2 * 60, "desert")),
    ],
)
def test_what_ends_by_itself(table, expected):
    assert alarm(table) == expected


@pytest.mark.parametrize(
    "table",
    [lobby(ANN, BOB), played(BOB_LOSES), dealt(ANN, FOX), dealt(FOX, ANN, BOB)],
    ids=["lobby", "finished", "lone person", "computer's move"],
)
def test_no_clock_runs(table):
    assert timing.deadline(table) is None


@pytest.mark.parametrize("moves", [MAY_THROW_IN, NOTHING_TO_THROW])
def test_the_deadline_does_not_show_who_can_throw_in(moves):
    assert timing.deadline(after(dealt(ANN, BOB, FOX), moves)) == SINCE + 20


def test_among_people_done_is_said_for_all_but_the_first_attacker():
    assert alarm(after(dealt(ANN, BOB), NOTHING_TO_THROW)) == (20, "time_out", 0)
    third = dealt(ANN, BOB, VERA, hands=("6C 7D", "9C QS", "8D"))
    assert alarm(after(third, NOTHING_TO_THROW)) == (2, "done", 2)
    assert alarm(after(dealt(ANN, FOX), NOTHING_TO_THROW)) == (pytest.approx(0.4), "done", 0)


def test_a_forced_take_is_left_to_its_player():
    assert alarm(after(dealt(ANN, BOB), "0 attack 7D")) == (30, "remind", 1)


@pytest.mark.parametrize("table", [dealt(FOX, BOB), away(dealt(ANN, BOB), 0)])
def test_an_awaited_computer_moves_even_after_holding_back(table):
    assert alarm(table) == alarm(table, {0}) == (1.5, "computer", 0)


def test_a_computer_is_offered_a_throw_in_once_and_only_if_it_has_one():
    table = after(dealt(ANN, BOB, FOX), "0 attack 6C")
    assert alarm(table) == (1.5, "computer", 2)
    assert alarm(table, {2}) == (30, "remind", 1)
    assert alarm(dealt(ANN, BOB, FOX)) == (30, "remind", 0)


def test_computers_hurry_once_no_person_holds_cards():
    assert alarm(played(ANN_IS_OUT, ANN, FOX, BEAR)) == (0.5, "computer", 1)


def test_an_allowance_is_per_person_and_per_window():
    now = 0
    allowance = Allowance(3, 10, lambda: now)
    for _ in range(3):
        assert not allowance.spent(ANN.id)
        allowance.use(ANN.id)
    assert (allowance.spent(ANN.id), allowance.spent(BOB.id)) == (True, False)
    allowance.give_back(ANN.id)
    assert not allowance.spent(ANN.id)
    allowance.use(ANN.id)
    now = 9.9
    assert allowance.spent(ANN.id)
    now = 10
    assert not allowance.spent(ANN.id)
