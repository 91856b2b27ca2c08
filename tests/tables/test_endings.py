"""Leaving, stopping and rematches, by the rules of docs/results.md."""

from dataclasses import replace

import pytest

from bot.engine import Card, Rules
from bot.tables import dealing, endings, hosting, playing, results
from bot.tables.errors import Refusal
from bot.tables.modes import channel as channels
from tests.tables.builders import (
    ANN,
    ANN_IS_OUT,
    BEAR,
    BOB,
    BOB_LOSES,
    FOX,
    GLEB,
    HANDS,
    NOW,
    VERA,
    VERA_LOSES,
    after,
    away,
    channel,
    dealt,
    face_down,
    given_up,
    names,
    outcomes,
    played,
    refused,
    rematch,
    rng,
    state,
)


def vote(table, *people):
    for person in people:
        table = endings.stop(table, person.id, moderator=False)
    return table


def agreed(table, *people):
    for person in people:
        table = rematch(table, person.id, 1, rng())
    return table


def test_leaving_a_duel_face_down_calls_it_off():
    table = endings.leave(after(face_down(dealt(ANN, BOB), 1), "0 attack 6C"), BOB.id)
    assert (state(table), outcomes(table)) == (("finished", "called_off"), [None, None])


def test_after_picking_up_a_loss_has_to_be_accepted():
    table = playing.pick_up(face_down(dealt(ANN, BOB), 0), 0, NOW)
    with refused(Refusal.COSTS_A_LOSS):
        endings.leave(table, ANN.id)
    assert outcomes(given_up(table, ANN)) == ["durak", "win"]


def test_no_tap_or_leaving_after_a_game_changes_what_it_says():
    table = given_up(face_down(dealt(ANN, BOB, mode=channel()), 1), ANN)
    assert outcomes(hosting.seen(table, BOB.id, NOW)) == ["durak", None]
    table = dealt(ANN, BOB, VERA, GLEB, rules=Rules(teams=True))
    for person in (ANN, BOB, GLEB):
        table = given_up(table, person)
    assert outcomes(endings.leave(table, VERA.id)) == ["durak", "durak", "win", "durak"]


def test_a_side_that_stayed_away_loses_however_the_game_ends():
    won_for_her = after(away(dealt(ANN, BOB, hands=BOB_LOSES[0]), 0), BOB_LOSES[1])
    for table in (won_for_her, vote(away(dealt(ANN, BOB), 0), BOB)):
        assert (table.ending, outcomes(table)) == ("conceded", ["durak", "win"])


@pytest.mark.parametrize(("away_seats", "loser"), [((), 1), ((0,), 0)])
def test_an_overdue_game_is_lost_by_whoever_is_away_or_else_took_longest(away_seats, loser):
    table = away(after(dealt(ANN, BOB), "0 attack 6C", NOW), *away_seats)
    ended = outcomes(endings.overtime(table, NOW + 8))
    assert (ended[loser], ended[1 - loser]) == ("durak", "win")


def test_time_counts_against_whoever_is_waited_for_and_not_whoever_throws_in():
    table = after(dealt(ANN, BOB, hands=("6C 6D KS", "7C 9C QS")), "0 attack 6C", NOW)
    table = after(table, "0 attack 6D", NOW + 55)
    assert outcomes(endings.overtime(table, NOW + 56)) == ["win", "durak"]


def test_three_who_walk_away_face_down_get_no_result():
    table = face_down(dealt(ANN, BOB, VERA), 0, 1, 2)
    for person in (ANN, BOB, VERA):
        table = endings.leave(table, person.id)
    assert (state(table), outcomes(table)) == (("closed", "called_off"), [None] * 3)


def test_a_game_is_rated_only_if_two_stayed_and_the_lobby_said_so():
    assert results.category(endings.leave(face_down(dealt(ANN, BOB, VERA), 1), BOB.id)) == "people"
    assert results.category(endings.leave(face_down(dealt(ANN, BOB, FOX), 1), BOB.id)) == "unrated"
    assert results.category(played(BOB_LOSES, rated=False)) == "unrated"


@pytest.mark.parametrize(
    "cut_short",
    [
        lambda table: vote(table, BOB, VERA),
        lambda table: endings.stop(table, GLEB.id, moderator=True),
        lambda table: given_up(given_up(table, BOB), VERA),
        lambda table: endings.desert(away(table, 1, 2)),
    ],
    ids=["vote", "moderator", "dropped", "deserted"],
)
@pytest.mark.parametrize(("move", "outcome"), [("0 attack 6C", "win"), ("0! attack 6C", None)])
def test_someone_who_is_out_and_has_left_keeps_a_win_that_they_played_for(cut_short, move, outcome):
    table = endings.leave(after(dealt(ANN, BOB, VERA, hands=ANN_IS_OUT[0]), move), ANN.id)
    table = cut_short(table)
    assert (table.phase, outcomes(table)[0]) == ("closed", outcome)


def test_a_lone_player_who_leaves_after_their_last_card_leaves_one_durak():
    table = endings.leave(played(ANN_IS_OUT, ANN, FOX, BEAR), ANN.id)
    assert (state(table), outcomes(table)) == (("closed", "played"), ["win", "win", "durak"])


def test_a_vote_does_not_wait_for_someone_who_is_away():
    assert vote(away(dealt(ANN, BOB, VERA), 2), ANN).phase == "playing"
    assert state(vote(away(dealt(ANN, BOB, VERA), 2), ANN, BOB)) == ("closed", "stopped")


def test_a_vote_passes_when_its_holdout_goes_away_or_goes_out():
    table = vote(dealt(ANN, BOB, VERA).with_seat(0, missed=1), BOB, VERA)
    assert state(playing.time_out(table, 0, NOW)) == ("closed", "stopped")
    table = vote(dealt(ANN, BOB, VERA, hands=("6C 6S", *HANDS[1:])), BOB, VERA)
    table = playing.attack_with_all(table, 0, Card.parse_all("6C 6S"), NOW)
    assert (state(table), outcomes(table)) == (("closed", "stopped"), ["win", None, None])


def test_when_all_are_away_it_takes_all_their_votes():
    table = vote(away(dealt(ANN, BOB), 0, 1), ANN)
    assert (table.phase, vote(table, BOB).phase) == ("playing", "closed")


@pytest.mark.parametrize("table", [played(ANN_IS_OUT, ANN, BOB, FOX), away(played(ANN_IS_OUT), 2)])
def test_one_player_cannot_stop_a_game_over_the_head_of_a_winner(table):
    assert vote(table, BOB).phase == "playing"
    assert vote(table, BOB, ANN).phase == "closed"


def test_a_rematch_goes_ahead_without_someone_who_is_away():
    table = agreed(away(played(VERA_LOSES, host=VERA.id), 2), ANN, BOB)
    assert (table.phase, names(table), table.host) == ("playing", ["Ann", "Bob"], BOB.id)


def test_someone_who_was_away_can_still_ask_for_their_seat():
    table = agreed(away(played(VERA_LOSES), 2), ANN, VERA, BOB)
    assert (table.phase, names(table)) == ("playing", ["Ann", "Bob", "Vera"])


def test_a_duel_waits_for_its_away_player():
    table = agreed(away(played(BOB_LOSES), 1), ANN)
    assert (table.phase, table.rematch_waits_for) == ("finished", [1])


def test_a_rematch_button_drawn_for_other_seats_is_no_consent():
    table = endings.leave(played(VERA_LOSES), VERA.id)
    with refused(Refusal.LOBBY_CHANGED):
        dealing.rematch(table, ANN.id, 1, rng(), 3, table.revision)
    assert dealing.rematch(table, ANN.id, 1, rng(), 2, table.revision).rematch_waits_for == [1]


def test_a_deserted_game_is_a_loss_unless_its_channel_is_gone():
    assert outcomes(endings.desert(after(dealt(ANN, BOB), "0! attack 6C"))) == ["durak"] * 2
    table = endings.desert(channels.board_lost(dealt(ANN, BOB, mode=channel()), NOW))
    assert (table.ending, outcomes(table)) == ("unreachable", [None, None])


def test_a_lost_board_winds_the_clock_back_once_a_game():
    table = channels.board_lost(dealt(ANN, BOB, mode=channel()), NOW)
    found = channels.board_found(table)
    assert (table.since, channels.board_lost(found, NOW + 50).since) == (NOW, NOW)
    assert channels.board_lost(replace(found, game_number=2), NOW + 50).since == NOW + 50
