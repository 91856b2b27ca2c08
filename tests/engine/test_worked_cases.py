"""One test for each rule, on set positions. Hearts are trump unless a test says otherwise."""

import pickle
import random

import pytest

from bot.engine import (
    STALL_BOUTS,
    Card,
    Game,
    IllegalMove,
    Move,
    Reason,
    Result,
    Rules,
    full_deck,
    shuffled_deck,
)

TRANSFER, ORDERLY, SHOW = Rules.preset("transfer"), Rules.preset("orderly"), Rules(transfer="show")
cards = Card.parse_all


def position(*hands, rules=Rules(), stock="", moves="", **start):  # noqa: B008
    pile = cards(stock)
    trump = pile[-1] if pile else Card.parse("AH")
    return after(Game.arrange(rules, [cards(hand) for hand in hands], pile, trump, **start), moves)


def after(game, moves):
    """`moves` is like "0 attack 9C, 1 take"."""
    for turn in filter(None, moves.split(", ")):
        game = game.play(int(turn[0]), Move.parse(turn[2:]))
    return game


def legal(game, seat):
    return {str(move) for move in game.legal_moves(seat)}


def refusal(game, turn):
    with pytest.raises(IllegalMove) as caught:
        after(game, turn)
    return caught.value.reason


def test_a_higher_card_of_the_suit_or_any_trump_beats():
    game = position("9C 7D", "JC 6H 8C AS", moves="0 attack 9C")
    assert legal(game, 1) == {"beat 9C JC", "beat 9C 6H", "take"}
    assert refusal(game, "1 beat 9C AS") == Reason.DOES_NOT_BEAT


def test_only_a_higher_trump_beats_a_trump():
    attack = Card.parse("9H")
    assert [c for c in full_deck(52) if c.beats(attack, "H")] == list(cards("10H JH QH KH AH"))


def test_only_ranks_on_the_table_are_thrown_in():
    game = position("8D 8S KC 9D", "KD 6C 7C", moves="0 attack 8D, 1 beat 8D KD")
    assert legal(game, 0) == {"attack 8S", "attack KC", "done"}
    assert refusal(game, "0 attack 9D") == Reason.RANK_NOT_ON_TABLE


def test_no_room_when_as_many_lie_unbeaten_as_the_defender_holds():
    game = position("7C 7D 7S", "8C 8D", moves="0 attack 7C, 0 attack 7D")
    assert refusal(game, "0 attack 7S") == Reason.NO_ROOM


@pytest.mark.parametrize(
    ("rules", "bout", "ends"), [(ORDERLY, 1, True), (ORDERLY, 2, False), (Rules(), 1, False)]
)
def test_the_first_bout_may_stop_at_five(rules, bout, ends):
    pairs = [("6C", "7C"), ("6D", "7D"), ("6S", "8S"), ("7S", "9S"), ("8C", "9C")]
    moves = ", ".join(f"0 attack {a}, 1 beat {a} {b}" for a, b in pairs)
    game = position("6C 6D 6S 7S 8C 8D", "7C 7D 8S 9S 9C 9D", rules=rules, moves=moves, bout=bout)
    assert (len(game.piles.discard) == 24 + 10) == ends
    assert ("attack 8D" in legal(game, 0)) != ends


@pytest.mark.parametrize(("receiver", "allowed"), [("8C 9C", False), ("8C 9C JC", True)])
def test_the_receiver_must_hold_enough(receiver, allowed):
    game = position("7S 7D KS", "7C AC", receiver, rules=TRANSFER, moves="0 attack 7S, 0 attack 7D")
    assert ("transfer 7C" in legal(game, 1)) == allowed
    if allowed:
        bout = after(game, "1 transfer 7C").bout
        assert (bout.lead, bout.defender, len(bout.unbeaten)) == (1, 2, 3)
    else:
        assert refusal(game, "1 transfer 7C") == Reason.RECEIVER_SHORT


def test_no_transfer_after_a_beat_or_without_the_rule():
    moves = "0 attack 7S, 0 attack 7D, 1 beat 7S 8S"
    beaten = position("7S 7D KS KD KC", "7C 8S AC", rules=TRANSFER, moves=moves)
    assert refusal(beaten, "1 transfer 7C") == Reason.CANNOT_TRANSFER
    assert legal(position("7S KS KD", "7C", moves="0 attack 7S"), 1) == {"take"}


@pytest.mark.parametrize(("stock", "receiver"), [("", 0), ("AH", None)])
def test_a_transfer_passes_over_an_empty_hand_only_once_the_stock_is_gone(stock, receiver):
    moves = "0 attack 7S, 2 attack 7D"
    game = position("7S KS KD KC", "7C AC", "7D", rules=TRANSFER, stock=stock, moves=moves)
    if receiver is None:
        assert "transfer 7C" not in legal(game, 1)
    else:
        assert after(game, "1 transfer 7C").bout.defender == receiver


def test_showing_keeps_the_trump_and_works_once_a_bout():
    game = position("7S 7D KS KD", "7H 8C 9C", rules=SHOW, moves="0 attack 7S")
    assert {"show 7H", "transfer 7H"} <= legal(game, 1)
    game = after(game, "1 show 7H")
    assert (game.bout.defender, game.view(0).known[1]) == (0, cards("7H"))
    assert "show 7H" not in legal(after(game, "0 transfer 7D"), 1)


def test_only_neighbours_attack():
    hands = ("7S KS", "8S 9S AS", "7C", "7D")
    game = position(*hands, rules=Rules(throwers="neighbours"), moves="0 attack 7S")
    assert (legal(game, 2), refusal(game, "3 attack 7D")) == ({"attack 7C"}, Reason.NOT_ATTACKER)


def test_by_default_everyone_else_attacks_and_is_waited_for():
    game = position("7S KS", "8S 9S AS", "7C", "7D", moves="0 attack 7S, 1 beat 7S 8S")
    assert (game.waiting_for, legal(game, 3)) == ((0, 2, 3), {"attack 7D", "done"})


def test_attackers_and_drawing_go_clockwise_from_a_lead_in_any_seat():
    game = position("KC", "KD", "7S", "8S 9S", stock="AH", lead=2, moves="2 attack 7S")
    assert game.bout.sides.attackers == (2, 0, 1)
    assert after(game, "3 take, 0 done, 1 done").hands[2] == cards("AH")


@pytest.mark.parametrize(
    ("moves", "turn", "reason"),
    [
        ("", "0 done", Reason.MUST_OPEN),
        ("", "2 attack 7C", Reason.NOT_YOUR_TURN),
        ("", "0 attack 7C", Reason.NOT_IN_HAND),
        ("", "3 done", Reason.NOT_PLAYING),
        ("0 attack 7S", "0 done", Reason.NOT_YOUR_TURN),
        ("0 attack 7S", "0 take", Reason.NOT_DEFENDER),
        ("0 attack 7S", "1 done", Reason.NOT_ATTACKER),
        ("0 attack 7S", "1 beat 7C 8S", Reason.NOTHING_TO_BEAT),
        ("0 attack 7S", "1 transfer 8S", Reason.CANNOT_TRANSFER),
        ("0 attack 7S", "1 show 7D", Reason.CANNOT_TRANSFER),
        ("0 attack 7S, 1 take", "1 beat 7S 8S", Reason.ALREADY_TAKEN),
        ("0 attack 7S, 1 beat 7S 8S", "1 take", Reason.NOTHING_TO_BEAT),
        ("0 attack 7S, 1 beat 7S 8S, 0 done", "0 done", Reason.ALREADY_DONE),
    ],
)
def test_a_refusal_gives_the_true_reason(moves, turn, reason):
    game = position("7S KS", "7D 8S AS", "7C KC", "", rules=SHOW, moves=moves)
    with pytest.raises(IllegalMove, match=reason) as caught:
        after(game, turn)
    assert caught.value.reason == reason


def test_a_throw_in_out_of_turn_is_not_blamed_on_room():
    game = position("7S KS", "8S AS", "7C", rules=ORDERLY, moves="0 attack 7S")
    assert refusal(game, "2 attack 7C") == Reason.NOT_YOUR_TURN


def test_a_view_shows_its_own_hand_and_what_others_picked_up():
    game = position("7S KS", "8C 9C", rules=ORDERLY, moves="0 attack 7S, 1 take")
    view = game.view(0)
    assert (view.seat, view.hand) == (0, cards("KS"))
    assert view.legal_moves == (Move.parse("attack KS"),)
    assert (view.hand_sizes, view.known) == ((1, 3), ((), cards("7S")))
    assert (view.bout.number, view.last_bout.number, view.last_bout.cards) == (2, 1, cards("7S"))


def test_a_finished_game_has_an_empty_table_and_keeps_its_last_bout():
    view = position("9C", "JC", moves="0 attack 9C, 1 take").spectator_view()
    assert (view.playing, view.waiting_for, view.bout.cards) == ((1,), (), ())
    assert (view.bout.number, view.last_bout.cards) == (1, cards("9C"))


def test_a_full_hand_draws_nothing():
    hands = ("7S 9C 9D 9S 10C 10D", "JC JD JS QC QD QS")
    game = position(*hands, rules=ORDERLY, stock="8C 8D AH", moves="0 attack 7S, 1 take")
    assert (game.view(0).hand_sizes, game.piles.stock) == ((6, 7), cards("8D AH"))


def test_at_free_pace_beats_and_throw_ins_clear_done_marks_but_not_after_a_take():
    game = position("7S KS", "8S 9S AS", "7C 7D 8C", moves="0 attack 7S, 1 beat 7S 8S, 0 done")
    assert legal(game, 0) == set()
    game = after(game, "2 attack 7C")
    assert game.bout.done == set()
    assert after(game, "1 take, 0 done").bout.done == {0}
    roomy = position("7S KS", "8S 9S AS", "7C 7D", moves="0 attack 7S, 1 take, 0 done, 2 attack 7C")
    assert roomy.bout.done == {0}


def test_in_turn_one_attacker_has_the_table_and_only_a_take_clears_the_marks():
    rules = Rules(pace="in_turn")
    game = position("7S 7D KS", "8S 8C AS AD", "7C 8D 9C", rules=rules, moves="0 attack 7S")
    assert legal(game, 0) == legal(game, 2) == set()
    game = after(game, "1 beat 7S 8S")
    assert (legal(game, 0), legal(game, 2)) == ({"attack 7D", "done"}, set())
    game = after(game, "0 done, 2 attack 7C, 1 beat 7C 8C")
    assert game.waiting_for == (2,)
    assert after(game, "2 attack 8D, 1 take").waiting_for == (0,)


def test_without_piling_on_a_take_ends_the_bout_and_skips_the_taker():
    game = position("7S 7D", "8C 9C", "KS", rules=ORDERLY, moves="0 attack 7S, 1 take")
    assert (game.hands[1], game.bout.lead, game.bout.defender) == (cards("7S 8C 9C"), 2, 0)


def test_the_lead_draws_first_and_the_defender_last():
    hands = ("6S 9C 9D 9S 10C 10D", "7S JC JD JS QC QD", "7C KC KD KS AC AD")
    moves = "0 attack 6S, 1 beat 6S 7S, 2 attack 7C, 1 beat 7C JC, 0 done, 2 done"
    game = position(*hands, stock="8C 8D AH", moves=moves)
    drawn = [set(hand) & set(cards("8C 8D AH")) for hand in game.hands]
    assert drawn == [set(cards(names)) for names in ("8C", "AH", "8D")]
    assert (game.bout.lead, game.spectator_view().known) == (1, ((), cards("AH"), ()))


def test_last_card_on_last_card_is_a_draw_and_taking_it_loses():
    game = position("9C", "JC", moves="0 attack 9C")
    drawn, taken = after(game, "1 beat 9C JC"), after(game, "1 take")
    assert (drawn.over, drawn.durak, taken.over, taken.durak) == (True, None, True, 1)
    assert [drawn.result.outcome(seat) for seat in (0, 1)] == ["draw", "draw"]
    assert [taken.result.outcome(seat) for seat in (0, 1)] == ["win", "durak"]
    assert refusal(taken, "1 attack 9C") == Reason.GAME_OVER


def test_in_a_draw_those_out_earlier_win():
    moves = "0 attack 6C, 1 beat 6C 7C, 2 done, 1 attack 9C, 2 beat 9C JC"
    game = position("6C", "7C 9C", "JC", moves=moves)
    assert [game.result.outcome(seat) for seat in range(3)] == ["win", "draw", "draw"]


def test_the_stall_rule_ends_a_position_that_repeats():
    game, bouts = position("8D JC", "7S 10C", "6S 9D"), 0
    while not game.over:
        lead, defender = game.bout.lead, game.bout.defender
        card = next(card for card in cards("JC 9D") if card in game.hands[lead])
        game = after(game, f"{lead} attack {card}, {defender} take")
        while game.bout.taken:
            game = after(game, f"{game.waiting_for[0]} done")
        bouts += 1
    assert (bouts, game.result) == (STALL_BOUTS, Result(None, (0, 1, 2), stalled=True))


@pytest.mark.parametrize(
    ("lead", "stock", "answer", "quiet"),
    [
        pytest.param("7C KS", "", "1 take", 8, id="nothing happened"),
        pytest.param("7C KS", "", "1 beat 7C 8C, 0 done, 2 done", 0, id="a discard"),
        pytest.param("7C KS", "AH", "1 take", 0, id="a draw from the stock"),
        pytest.param("7C", "", "1 take", 0, id="somebody went out"),
    ],
)
def test_progress_restarts_the_count_toward_a_stall(lead, stock, answer, quiet):
    game = position(lead, "8C 9C", "KD", rules=ORDERLY, stock=stock)
    game = game._replace(piles=game.piles._replace(quiet_bouts=7))
    assert after(game, f"0 attack 7C, {answer}").piles.quiet_bouts == quiet


def test_the_stall_rule_never_ends_a_game_of_two():
    game = position("7C 8H", "7H 8C", rules=SHOW)
    for _ in range(STALL_BOUTS):
        game = after(game, "0 attack 7C, 1 show 7H, 0 take, 1 attack 8C, 0 show 8H, 1 take")
    assert (game.over, game.spectator_view().quiet_bouts) == (False, 2 * STALL_BOUTS)


def test_the_deal_goes_six_at_a_time_and_the_lowest_trump_leads():
    deck = list(reversed(full_deck(36)))  # Aces first; the six of clubs is the trump card.
    game = Game.deal(Rules(), 3, deck)
    assert game.hands[0] == cards("KH KS AC AD AH AS")
    assert (str(game.trump), game.bout.lead, len(game.piles.stock)) == ("6C", 2, 18)
    whole = Game.deal(Rules(), 6, deck)
    assert (whole.bout.lead, whole.view(0).known[5], whole.view(0).stock) == (5, cards("6C"), 0)


def test_the_lowest_trump_leads_rather_than_the_lowest_card():
    dealt = cards("6C 6D 6S 7C 7D AH 8C 8D 8S 9C 9D KH")
    rest = [card for card in full_deck(36) if card not in dealt]
    deck = [*dealt, *sorted(rest, key=lambda card: card.suit == "H")]
    assert Game.deal(Rules(), 2, deck).bout.lead == 1


def test_with_no_trump_dealt_seat_zero_leads():
    by_suit = sorted(full_deck(36), key=lambda card: card.suit)
    assert Game.deal(Rules(), 3, by_suit).bout.lead == 0


@pytest.mark.parametrize(
    "malformed",
    [
        lambda: Card.parse("1X"),
        lambda: Move.parse("beat 9C"),
        lambda: Rules(deck=32),
        lambda: Rules.preset("poker"),
        lambda: Game.deal(Rules(), 1, full_deck(36)),
        lambda: Game.deal(Rules(deck=24), 5, full_deck(24)),
        lambda: Game.deal(Rules(), 2, full_deck(52)),
        lambda: Game.deal(Rules(), 2, full_deck(36)[:1] * 36),
        lambda: position("7C", "7C"),
        lambda: position("7C", ""),
        lambda: position("", "7C", "8C"),
        lambda: position("7C", "8C").view(2),
        lambda: position("7C", "8C").view(-1),
    ],
)
def test_malformed_input_is_a_value_error(malformed):
    with pytest.raises(ValueError):
        malformed()


def test_notation_and_pickles_round_trip():
    for text in ("attack 9C", "beat 9C JC", "transfer 9D", "show 10H", "take", "done"):
        assert str(Move.parse(text)) == text
    game = Game.deal(Rules(), 2, shuffled_deck(36, random.Random(1)))
    assert pickle.loads(pickle.dumps(game)) == game
    assert "Card" not in repr(game)


def test_unseeded_decks_do_not_come_from_the_shared_generator():
    decks = set()
    for _ in range(2):
        random.seed(1)
        decks.add(shuffled_deck(36))
    assert len(decks) == 2
