from dataclasses import replace

import pytest

from bot.engine import IllegalMove, Rules
from bot.tables import endings, playing, results
from bot.tables.errors import Refusal
from tests.tables.builders import (
    ANN,
    ANN_IS_OUT,
    BEAR,
    BOB,
    BOB_LOSES,
    FOX,
    GLEB,
    NOW,
    SERVER,
    SINCE,
    VERA,
    VERA_LOSES,
    after,
    away,
    dealt,
    face_down,
    given_up,
    lobby,
    outcomes,
    played,
    refused,
    state,
    turns,
)

BEATEN = "0 attack 6C, 1 beat 6C 7C"


def vote(table, *people):
    for person in people:
        table = endings.stop(table, person.id, moderator=False)
    return table


def test_a_move_is_kept_and_starts_a_new_wait():
    before = dealt(ANN, BOB)
    table = after(before, BEATEN, NOW)
    assert (table.play.turns, table.play.deck) == (turns(BEATEN), before.play.deck)
    assert (table.game.waiting_for, table.since, state(table)) == ((0,), NOW, ("playing", None))


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove):
        after(dealt(ANN, BOB), "1 attack 7C")


@pytest.mark.parametrize(
    ("pace", "moves", "since"),
    [
        ("free", "0 done", SINCE),
        ("free", "0 done, 2 done", NOW),
        ("free", "0 attack 7D", NOW),
        ("in_turn", "0 done", NOW),
    ],
)
def test_only_attackers_who_think_at_once_share_a_wait(pace, moves, since):
    table = after(dealt(ANN, BOB, VERA, rules=Rules(pace=pace)), BEATEN)
    assert after(table, moves, NOW).since == since


@pytest.mark.parametrize(
    ("moves", "reminded"), [("0 done", 2), ("2 done", None), ("0 attack 7D", None)]
)
def test_a_reminder_lasts_while_its_seat_is_awaited(moves, reminded):
    table = replace(after(dealt(ANN, BOB, VERA), BEATEN), reminded=2)
    assert after(table, moves).reminded == reminded


def test_moving_removes_a_reminder_even_if_the_next_move_is_theirs_too():
    table = replace(after(dealt(ANN, BOB, VERA), "0 attack 6C, 2 attack 6D"), reminded=1)
    table = after(table, "1 beat 6C 7C")
    assert (table.game.waiting_for, table.reminded) == ((1,), None)


def test_the_last_move_finishes_the_table_and_counts_the_durak():
    table = played(VERA_LOSES, ANN, BOB, lobby(VERA).with_seat(0, times_durak=2).seats[0])
    assert (state(table), outcomes(table)) == (("finished", "played"), ["win", "win", "durak"])
    assert [seat.times_durak for seat in table.seats] == [0, 0, 3]


def test_a_time_out_makes_the_cheapest_move_and_two_hand_the_seat_to_a_computer():
    table = playing.time_out(dealt(ANN, BOB, VERA), 0, NOW)
    assert (table.play.turns, table.since) == (turns("0! attack 6C"), NOW)
    assert (table.seats[0].missed, table.seats[0].played_by) == (1, None)
    seat = playing.time_out(dealt(ANN, BOB).with_seat(0, missed=1), 0, NOW).seats[0]
    assert (seat.away, seat.played_by) == (True, "normal")


def test_a_game_that_one_side_never_touches_is_called_off():
    table = playing.time_out(dealt(ANN, BOB).with_seat(0, touched=False), 0, NOW)
    assert (state(table), outcomes(table)) == (("finished", "called_off"), [None, None])
    assert (table.people, table.seats[0].excused) == ({BOB.id: 1}, "no_show")


def test_a_tap_turns_up_no_cards_and_clears_no_miss():
    unseen = face_down(dealt(ANN, BOB), 1)
    assert playing.show_up(unseen, BOB.id, NOW) is unseen
    missed = dealt(ANN, BOB).with_seat(1, missed=1)
    assert playing.show_up(missed, BOB.id, NOW) is missed


@pytest.mark.parametrize(
    "table", [dealt(ANN, BOB), away(dealt(ANN, VERA), 0, 1), away(played(BOB_LOSES), 1)]
)
def test_any_other_tap_changes_nothing(table):
    assert playing.show_up(table, BOB.id, NOW) is table


def test_leaving_a_lobby_frees_the_seat_and_passes_on_the_host():
    assert endings.leave(lobby(ANN, FOX, BOB), ANN.id) == lobby(FOX, BOB, host=BOB.id)
    assert endings.leave(lobby(ANN, BOB, VERA, host=VERA.id), BOB.id).host == VERA.id
    assert state(endings.leave(lobby(ANN, FOX), ANN.id)) == ("closed", "abandoned")


def test_leaving_a_duel_concedes_it():
    table = given_up(dealt(ANN, BOB, reminded=0), BOB)
    assert (state(table), outcomes(table)) == (("finished", "conceded"), ["win", "durak"])
    assert (results.forfeited(table, ANN.id), results.forfeited(table, BOB.id)) == (False, True)
    assert (table.seats[1].times_durak, table.reminded) == (1, None)


def test_a_computer_plays_on_for_a_leaver():
    table = given_up(away(dealt(ANN, BOB, VERA), 1), BOB)
    assert (state(table), outcomes(table)) == (("playing", None), [None, "durak", None])
    assert (table.seats[1].played_by, table.seats[1].away) == ("normal", False)


@pytest.mark.parametrize(("reminded", "still"), [(1, None), (0, 0)])
def test_a_leaver_takes_only_their_own_reminder_along(reminded, still):
    assert given_up(dealt(ANN, BOB, VERA, reminded=reminded), BOB).reminded == still


def test_the_last_person_to_leave_closes_the_game_and_loses_it():
    table = given_up(dealt(ANN, FOX, BEAR), ANN)
    assert (state(table), outcomes(table)) == (("closed", "conceded"), ["durak", "win", "win"])


@pytest.mark.parametrize(("stock", "phase"), [("", "playing"), ("AH", "finished")])
def test_leaving_after_the_last_card_is_free_unless_there_are_more_to_draw(stock, phase):
    table = after(dealt(ANN, BOB, hands=BOB_LOSES[0], stock=stock), "0 attack 7C")
    table = endings.leave(table, ANN.id, accepts_loss=bool(stock))
    assert (table.phase, results.forfeited(table, ANN.id)) == (phase, bool(stock))


def test_leaving_a_finished_table_keeps_its_result():
    table = endings.leave(played(BOB_LOSES), ANN.id)
    assert (state(table), table.people) == (("finished", "played"), {BOB.id: 1})
    table = endings.leave(table, BOB.id)
    assert (state(table), outcomes(table)) == (("closed", "played"), ["win", "durak"])
    assert table.seats[1].times_durak == 1


def test_leaving_someone_who_is_face_down_is_a_loss_and_no_win():
    table = given_up(face_down(dealt(ANN, BOB, reminded=0), 0), BOB)
    assert (table.ending, outcomes(table)) == ("conceded", [None, "durak"])


def test_a_game_called_off_is_not_lost_even_by_a_leaver():
    table = endings.close(given_up(dealt(ANN, BOB, VERA), BOB), "called_off")
    assert (outcomes(table), results.forfeited(table, BOB.id)) == ([None] * 3, False)


def test_the_others_are_asked_again_when_someone_gets_up_from_a_rematch():
    table = played(VERA_LOSES).with_seat(0, wants_rematch=True).with_seat(1, wants_rematch=True)
    table = endings.leave(table, VERA.id)
    assert (table.phase, table.rematch_waits_for) == ("finished", [0, 1])


def test_a_lobby_is_stopped_by_its_host_or_a_moderator():
    table = lobby(ANN, BOB)
    assert state(vote(table, ANN)) == ("closed", "stopped")
    assert state(endings.stop(table, GLEB.id, moderator=True)) == ("closed", "stopped")
    with refused(Refusal.NOT_HOST):
        vote(table, BOB)


def test_a_game_stops_with_no_result_when_all_its_people_ask():
    table = vote(dealt(ANN, BOB, FOX), BOB, BOB)
    assert (table.phase, table.stop_votes) == ("playing", [1])
    table = vote(table, ANN)
    assert (state(table), outcomes(table)) == (("closed", "stopped"), [None] * 3)


@pytest.mark.parametrize(("bout", "phase"), [(3, "closed"), (4, "playing")])
def test_a_vote_to_stop_lasts_three_bouts(bout, phase):
    assert vote(dealt(ANN, BOB, bout=bout).with_seat(0, stop_vote=1), BOB).phase == phase


def test_the_last_holdout_leaving_stops_the_game_and_still_loses():
    table = given_up(vote(dealt(ANN, BOB, VERA), ANN, BOB), VERA)
    assert (state(table), outcomes(table)) == (("closed", "stopped"), [None, None, "durak"])


def test_one_vote_does_not_stop_a_game_that_the_others_leave():
    assert given_up(vote(dealt(ANN, BOB, FOX), ANN), BOB).phase == "playing"


def test_a_moderator_stops_a_game_but_has_only_a_vote_in_their_own():
    table = dealt(ANN, BOB)
    assert state(endings.stop(table, GLEB.id, moderator=True)) == ("closed", "stopped")
    assert endings.stop(table, ANN.id, moderator=True) == vote(table, ANN)
    with refused(Refusal.NOT_SEATED):
        vote(table, GLEB)


def test_for_a_lone_player_stopping_is_leaving():
    assert state(vote(face_down(dealt(ANN, FOX), 0), ANN)) == ("closed", "called_off")
    with refused(Refusal.COSTS_A_LOSS):
        vote(dealt(ANN, FOX), ANN)


def test_a_moderator_cannot_close_a_game_that_they_have_left():
    for table in (given_up(dealt(ANN, BOB, VERA), ANN), endings.leave(played(ANN_IS_OUT), ANN.id)):
        with refused(Refusal.OWN_GAME):
            endings.stop(table, ANN.id, moderator=True)


def test_a_deserted_game_is_lost_by_every_person_who_still_held_cards():
    table = endings.desert(played(ANN_IS_OUT))
    assert (state(table), outcomes(table)) == (("closed", "deserted"), ["win", "durak", "durak"])
    assert outcomes(endings.desert(dealt(ANN, FOX))) == ["durak", "win"]


def test_erasing_leaves_no_trace_of_a_person_and_spares_the_rest():
    before = played(BOB_LOSES, ANN._replace(guild_id=SERVER), BOB)
    table = endings.erase(before, ANN.id)
    seat = table.seats[0]
    assert (seat.user_id, seat.name, seat.guild_id, seat.left) == (None, "", None, True)
    assert (table.host, table.seats[1], table.against_computers) == (None, before.seats[1], False)
    assert endings.erase(before, BOB.id).host == ANN.id


def test_closing_a_game_takes_down_its_reminder_and_counts_a_leaver():
    table = endings.close(given_up(dealt(ANN, BOB, VERA, reminded=0), BOB), "unreachable")
    assert (table.reminded, [seat.times_durak for seat in table.seats]) == (None, [0, 1, 0])


def test_at_a_bigger_table_a_computer_plays_on_for_a_no_show():
    table = playing.time_out(face_down(dealt(ANN, BOB, VERA), 0), 0, NOW)
    seat = table.seats[0]
    assert (table.phase, seat.excused, seat.played_by) == ("playing", "no_show", "normal")


def test_a_transfer_takes_back_a_done_that_was_said_in_advance():
    hands = ("6C 7D KS", "6S 9C QS", "8C 8D JS")
    table = after(dealt(ANN, BOB, VERA, hands=hands, rules=Rules(transfer="play")), "0 attack 6C")
    table = playing.say_done_early(table, 0)
    assert after(table, "1 beat 6C 9C").is_done_early(0)
    assert not after(table, "1 transfer 6S").is_done_early(0)
