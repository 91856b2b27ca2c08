from dataclasses import replace

import pytest

from bot.engine import Rules
from bot.features.career import mode as career
from bot.features.career.mode import Career
from bot.features.quick import mode as quick
from bot.features.quick.mode import Quick
from bot.features.rooms import mode as room
from bot.features.rooms.mode import Room
from bot.tables import dealing, endings, playing
from bot.tables.errors import Refusal
from bot.tables.modes.solo import Solo
from tests.tables.builders import (
    ANN,
    ANN_IS_OUT,
    ANN_LOSES,
    BEAR,
    BOB,
    BOB_LOSES,
    FOX,
    NOW,
    OPENED,
    TWO_DRAW,
    VERA,
    channel,
    dealt,
    given_up,
    lobby,
    outcomes,
    played,
    refused,
    rng,
    state,
)


def set_up(mode, others=()):
    return mode.set_up(lobby(ANN, mode=mode), others, rng())


def test_a_channel_holds_25_tables_in_use():
    here = lobby(BOB, mode=channel())
    ignored = [played(BOB_LOSES, mode=channel()), lobby(BOB, mode=channel(51)), lobby(BOB)]
    assert set_up(channel(), [here] * 24 + ignored).phase == "lobby"
    with refused(Refusal.CHANNEL_FULL):
        set_up(channel(), [here] * 25)


def test_a_server_holds_500_tables_and_group_dms_are_not_one_server():
    next_door, in_dm = lobby(BOB, mode=channel(51)), lobby(BOB, mode=channel(52, None))
    assert set_up(channel(), [next_door] * 499 + [in_dm]).phase == "lobby"
    assert set_up(channel(50, None), [in_dm] * 500).phase == "lobby"
    with refused(Refusal.SERVER_FULL):
        set_up(channel(), [next_door] * 500)


def test_a_room_gets_a_code_of_six_characters_that_finds_it():
    table = set_up(Room())
    assert len(table.mode.code) == 6
    assert room.find([lobby(BOB), table], room.readings(table.mode.spelled_code)) is table
    assert Room("ACEHK7").spelled_code == "ACE-HK7"


def test_a_code_in_use_is_not_given_again(monkeypatch):
    monkeypatch.setattr(room, "_new_code", iter(["ACEHK7", "XXXXXX"]).__next__)
    assert set_up(Room(), [lobby(BOB), lobby(VERA, mode=Solo())]).mode.code == "XXXXXX"


@pytest.mark.parametrize("typed", ["ACEHK7", " ace - hk7 ", "асе-нк7"])
def test_a_code_forgives_case_spaces_dashes_and_cyrillic(typed):
    assert room.find([lobby(BOB, mode=Solo()), lobby(ANN)], room.readings(typed)) == lobby(ANN)


def test_a_code_lasts_as_long_as_its_room():
    assert room.find([played(BOB_LOSES)], "ACEHK7") is not None
    assert room.find([endings.close(lobby(ANN), "idle")], "ACEHK7") is None


def test_strangers_must_show_up_for_the_first_deal_but_not_for_a_rematch():
    first = dealing.deal(lobby(ANN, BOB, mode=Quick()), rng())
    assert [seat.touched for seat in first.seats] == [False, False]
    again = endings.end(first, "stopped")
    for person in (ANN, BOB):
        again = dealing.rematch(again, person.id, 1, rng())
    assert (again.game_number, [seat.touched for seat in again.seats]) == (2, [True, True])


def test_a_search_is_for_the_same_rules_and_lasts_ten_minutes():
    waiting = lobby(ANN, mode=Quick())
    others = [lobby(BOB), dealt(ANN, BOB, mode=Quick()), replace(waiting, rules=Rules(deck=24))]
    assert quick.searching([*others, waiting], Rules(), OPENED + 599) == [waiting]
    assert quick.searching([waiting], Rules(), OPENED + 600) == []


def test_a_seeker_may_play_a_computer_instead():
    table = quick.play_computer_instead(lobby(ANN, mode=Quick()), rng())
    assert (table.mode, table.phase) == (Solo(), "playing")
    assert {(seat.level, seat.touched) for seat in table.seats} == {(None, True), ("normal", True)}


def test_every_career_level_deals_its_rules_and_opponents():
    for rung, (rules, opponents) in enumerate(career.LADDER, start=1):
        table = set_up(Career(rung))
        assert table.game.rules == rules
        assert sorted(seat.level for seat in table.seats if seat.level) == sorted(opponents)
        assert career.under_way(table)


def test_the_career_resumes_above_the_last_level_cleared():
    top = len(career.LADDER)
    assert [career.next_rung(cleared).rung for cleared in (0, top - 1, top)] == [1, top, top]
    assert not career.under_way(dealt(ANN, FOX))
    assert not career.under_way(played(BOB_LOSES, ANN, FOX, mode=Career(1)))


@pytest.mark.parametrize(
    ("table", "cleared"),
    [
        (played(BOB_LOSES, ANN, FOX), 3),
        (played(TWO_DRAW, FOX, ANN, BEAR), 3),
        (played(ANN_LOSES, ANN, FOX), None),
        (given_up(dealt(ANN, FOX), ANN), None),
        (endings.close(dealt(ANN, FOX), "stopped"), None),
    ],
    ids=["win", "draw", "loss", "left", "stopped"],
)
def test_a_level_is_cleared_by_not_being_the_durak(table, cleared):
    assert Career(3).level_cleared(table) == cleared
    assert Career(3).moves_on(table) == bool(cleared)


def test_leaving_after_the_last_card_clears_the_level_and_deals_no_other():
    table = endings.leave(played(ANN_IS_OUT, ANN, FOX, BEAR, mode=Career(2)), ANN.id)
    assert (table.mode.level_cleared(table), table.mode.moves_on(table)) == (2, False)


def test_a_level_that_dealt_itself_costs_nothing_until_it_is_touched():
    won = played(BOB_LOSES, ANN, FOX, mode=Career(1)).with_seat(0, times_durak=2)
    table = won.mode.next_game(won, rng())
    assert (table.mode, table.game_number, table.phase) == (Career(2), 2, "playing")
    assert [seat.times_durak for seat in table.seats] == [0, 0, 0]
    for dropped in (endings.leave(table, ANN.id), endings.desert(table)):
        assert (state(dropped), outcomes(dropped)) == (("closed", "called_off"), [None] * 3)
    assert not table.mode.free_to_drop(playing.show_up(table, ANN.id, NOW))
