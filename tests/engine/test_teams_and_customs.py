"""Teams, the first bout's transfer, a named lead and the redeal. Hearts are trump."""

import pytest

from bot.engine import STALL_BOUTS, Game, Reason, Rules, full_deck, needs_redeal, team_of
from tests.engine.test_worked_cases import after, cards, legal, position, refusal

TEAMS = Rules(teams=True)
PASSING = Rules(teams=True, transfer="show")


def roles(game):
    return game.bout.lead, game.bout.defender


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_teams_need_four_or_six_seats(seats):
    with pytest.raises(ValueError, match="four or six"):
        Game.deal(TEAMS, seats, full_deck(36))
    assert (TEAMS.seat_counts, Rules(24, teams=True).seat_counts) == ((4, 6), (4,))
    assert team_of(3, 6) == (1, 3, 5)


def test_a_partner_defends_and_then_leads_in_the_place_of_a_seat_that_is_out():
    game = position("6S 7S", "8C 9D 10D", "7C JS", "", rules=TEAMS, lead=2)
    assert (roles(game), game.bout.sides.place) == ((2, 1), 3)
    assert roles(after(game, "2 attack 7C, 1 beat 7C 8C, 2 done, 0 done")) == (1, 0)
    assert roles(after(game, "2 attack 7C, 1 take, 2 done, 0 done")) == (0, 1)


def test_only_the_leads_team_attacks():
    hands = "7C 6S", "8C 9C", "7D 6D", "7S 9S", "7H 6C", "8S 10S"
    game = position(*hands, rules=TEAMS, moves="0 attack 7C")
    assert game.bout.sides.attackers == (0, 2, 4)
    assert refusal(game, "3 attack 7S") == Reason.NOT_ATTACKER
    neighbours = Rules(teams=True, throwers="neighbours")
    assert position(*hands, rules=neighbours).bout.sides.attackers == (0, 2)
    assert position(*hands[:2], "", *hands[3:], rules=neighbours).bout.sides.attackers == (0, 4)


def test_a_transfer_moves_one_place_on_and_swaps_the_teams():
    game = position("7C 6S 6D", "7D 9C", "8C 8D AS", "9S", rules=PASSING, moves="0 attack 7C")
    game = after(game, "1 transfer 7D")
    assert (roles(game), game.bout.sides.attackers) == ((1, 2), (1, 3))


def test_a_transfer_passes_over_an_empty_hand_but_keeps_its_place():
    game = position("7C", "7D 9C", "8C 8D AS", "", rules=PASSING, lead=0, moves="0 attack 7C")
    assert roles(after(game, "1 transfer 7D")) == (1, 2)
    game = position("8C 8D AS", "7D 9C", "7C", "", rules=PASSING, lead=2, moves="2 attack 7C")
    assert (roles(after(game, "1 transfer 7D")), game.bout.sides.place) == ((1, 0), 3)
    game = position("7C", "7D 9C", "", "9S", rules=PASSING, moves="0 attack 7C")
    assert refusal(game, "1 transfer 7D") == Reason.RECEIVER_SHORT


def test_a_partner_who_went_out_earlier_is_a_durak_too():
    game = position("", "7C", "8C 9D 6S", "8D", rules=TEAMS, lead=1)
    game = after(game, "1 attack 7C, 2 beat 7C 8C, 3 attack 8D, 2 beat 8D 9D")
    assert (game.duraks, game.durak, game.went_out) == ((0, 2), 2, ((0,), (1, 3)))
    assert [game.result.outcome(seat) for seat in range(4)] == ["durak", "win", "durak", "win"]


def test_everyone_draws_when_neither_team_has_anybody_in():
    game = position("", "7C", "8C", "", rules=TEAMS, lead=1, moves="1 attack 7C, 2 beat 7C 8C")
    assert game.duraks == ()
    assert {game.result.outcome(seat) for seat in range(4)} == {"draw"}


def test_everyone_draws_when_teams_stall():
    game = position("7C 9S", "6D 8S", "10S", "", rules=TEAMS)
    game = game._replace(piles=game.piles._replace(quiet_bouts=STALL_BOUTS - 1))
    game = after(game, "0 attack 7C, 1 take, 0 done, 2 done")
    assert game.result.stalled
    assert {game.result.outcome(seat) for seat in range(4)} == {"draw"}


def test_the_first_bout_may_forbid_a_transfer_and_a_show():
    rules, hands = Rules(transfer="show", first_bout_transfer=False), ("7C 8D 9D", "7H 6S")
    first = position(*hands, rules=rules, moves="0 attack 7C")
    assert legal(first, 1) == {"beat 7C 7H", "take"}
    assert refusal(first, "1 show 7H") == Reason.CANNOT_TRANSFER
    second = position(*hands, rules=rules, moves="0 attack 7C", bout=2)
    assert {"transfer 7H", "show 7H"} < legal(second, 1)


def test_a_deal_may_name_its_lead():
    assert [Game.deal(Rules(), 3, full_deck(36), lead).bout.lead for lead in (None, 2)] == [0, 2]
    with pytest.raises(ValueError, match="from 0 to 2"):
        Game.deal(Rules(), 3, full_deck(36), lead=3)


def test_five_of_a_suit_in_any_hand_need_a_redeal():
    deck = cards("6C 7C 8C 9C 6D 7D 10C 6H 7H 8H 9H 6S 7S 8S 9S 10S 8D JS")
    assert not needs_redeal(deck, 2)
    assert needs_redeal(deck, 3)
