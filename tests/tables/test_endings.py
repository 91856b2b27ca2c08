"""Leaving, stopping and rematches, by the rules of docs/results.md."""

from dataclasses import replace

import pytest

from bot.engine import Card
from bot.tables import dealing, endings, playing, results
from bot.tables.errors import Refusal
from bot.tables.modes import channel as channels
from bot.tables.results import Strike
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
    begun,
    channel,
    dealt,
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


def test_leaving_a_duel_before_ones_first_move_calls_it_off_and_is_a_strike():
    before = after(dealt(ANN, BOB), "0 attack 6C")
    table = endings.leave(before, BOB.id)
    assert (state(table), outcomes(table)) == (("finished", "called_off"), [None, None])
    assert results.new_strikes(before, table) == [Strike(BOB.id, (ANN.id,))]
    assert results.new_strikes(before, endings.leave(before, BOB.id, saw_deal=False)) == []


@pytest.mark.parametrize("move", ["0 attack 6C", "0! attack 6C"])
def test_after_it_a_loss_has_to_be_accepted_even_if_the_clock_moved(move):
    table = after(dealt(ANN, BOB), move)
    with refused(Refusal.COSTS_A_LOSS):
        endings.leave(table, ANN.id)
    with refused(Refusal.COSTS_A_LOSS):
        endings.overrule(table, ANN.id, 1, accepts_loss=False)
    assert outcomes(endings.leave(table, ANN.id, accepts_loss=True)) == ["durak", "win"]


def test_done_is_no_first_move():
    table = after(dealt(ANN, BOB, VERA), "0 attack 6C, 1 beat 6C 7C, 2 done")
    assert [results.leaving_loses(table, seat) for seat in range(3)] == [True, True, False]


def test_three_who_deal_and_walk_away_get_no_result_and_the_last_no_strike():
    table, struck = dealt(ANN, BOB, VERA), []
    for person in (ANN, BOB, VERA):
        before, table = table, endings.leave(table, person.id)
        struck += [strike.user_id for strike in results.new_strikes(before, table)]
    assert (state(table), outcomes(table)) == (("closed", "called_off"), [None] * 3)
    assert struck == [ANN.id, BOB.id]


def test_a_game_is_rated_only_if_two_stayed_and_the_lobby_said_so():
    assert results.category(endings.leave(dealt(ANN, BOB, VERA), BOB.id)) == "people"
    assert results.category(endings.leave(dealt(ANN, BOB, FOX), BOB.id)) == "unrated"
    assert results.category(played(BOB_LOSES, rated=False)) == "unrated"


@pytest.mark.parametrize(
    "cut_short",
    [
        lambda table: vote(table, BOB, VERA),
        lambda table: endings.stop(table, GLEB.id, moderator=True),
        lambda table: endings.leave(endings.leave(table, BOB.id), VERA.id),
        lambda table: endings.desert(away(table, 1, 2)),
    ],
    ids=["vote", "moderator", "dropped", "deserted"],
)
@pytest.mark.parametrize("move", ["0 attack 6C", "0! attack 6C"])
def test_someone_who_is_out_and_has_left_keeps_the_win(cut_short, move):
    table = endings.leave(after(dealt(ANN, BOB, VERA, hands=ANN_IS_OUT[0]), move), ANN.id)
    table = cut_short(table)
    assert (table.phase, outcomes(table)[0]) == ("closed", "win")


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


def test_a_deserted_game_is_no_loss_if_nobody_moved_or_its_channel_is_gone():
    assert outcomes(endings.desert(after(dealt(ANN, BOB), "0! attack 6C"))) == [None, None]
    table = endings.desert(channels.board_lost(begun(dealt(ANN, BOB, mode=channel())), NOW))
    assert (table.ending, outcomes(table)) == ("unreachable", [None, None])


def test_a_lost_board_winds_the_clock_back_once_a_game():
    table = channels.board_lost(dealt(ANN, BOB, mode=channel()), NOW)
    found = channels.board_found(table)
    assert (table.since, channels.board_lost(found, NOW + 50).since) == (NOW, NOW)
    assert channels.board_lost(replace(found, game_number=2), NOW + 50).since == NOW + 50
