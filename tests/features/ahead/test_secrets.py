"""Forced moves and recaps tell nobody of a hidden card."""

import random

import pytest

from bot.engine import DONE, TAKE, Card, Game, Move, Rules, shuffled_deck
from bot.features.ahead import recap
from bot.features.ahead.carrying_out import carry_out
from bot.features.ahead.forced import forced
from bot.records.games import Turn
from bot.tables import dealing, playing
from tests.shuffling import Seeded
from tests.tables.builders import ANN, BOB, NOW, PEOPLE, VERA, after, dealt, lobby
from tests.tables.test_state import cards_within

RULES = (Rules(24), Rules(24, "show"), Rules(24, "play", "in_turn", throwers="neighbours"))


def with_other_cards(game, rng):
    """The same to a spectator."""
    seen = game.piles.seen
    hidden = [c for pile in (*game.hands, game.piles.stock) for c in pile if c not in seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in game.hands)
    stock = tuple(swap.get(card, card) for card in game.piles.stock)
    return game._replace(hands=hands, piles=game.piles._replace(stock=stock))


@pytest.mark.parametrize("rules", RULES)
def test_a_move_is_forced_only_if_it_is_the_only_one_whatever_the_hidden_cards(rules):
    kinds = set()
    for seed in range(12):
        rng = random.Random(seed)
        game = Game.deal(rules, 2 + seed % 3, shuffled_deck(rules.deck, rng))
        while not game.over and game.bout.number < 25:
            seat = rng.choice(game.waiting_for)
            move, other = forced(game, seat), with_other_cards(game, rng)
            assert getattr(forced(other, seat), "kind", None) == getattr(move, "kind", None)
            if move:
                assert game.legal_moves(seat) == [move]
                kinds.add(move.kind)
            game = game.play(seat, rng.choice(game.legal_moves(seat)))
    assert kinds == {"attack", "take", "done"}


def position(hands, moves, stock=""):
    sitters = (ANN, BOB, VERA)[: len(hands)]
    return after(dealt(*sitters, hands=hands, stock=stock, speed="day"), moves)


def test_only_a_take_that_everyone_can_foresee_is_made():
    hands = ("AH KH 6C", "7C 8C")
    assert forced(position(hands, "0 attack AH").game, 1) == TAKE
    beatable = position(("KH 6C QH", "7C 8C"), "0 attack QH")
    assert (beatable.game.legal_moves(1), forced(beatable.game, 1)) == ([TAKE], None)


def test_a_forced_done_does_not_point_at_another_attacker():
    game = position(("6C 9D", "7C 8C", "6D KS"), "0 attack 6C, 1 beat 6C 7C").game
    known = game._replace(piles=game.piles._replace(seen=frozenset(Card.parse_all("9D AH"))))
    assert (known.legal_moves(0), forced(known, 0)) == ([DONE], None)


def test_forced_moves_follow_one_another():
    table = carry_out(position(("AH 6C", "7S 8S 9S"), "0 attack AH"), NOW)
    made = [turn.move for turn in table.play.turns]
    assert made[1:] == [TAKE, DONE, Move.parse("attack 6C")]


def test_a_recap_holds_no_hidden_card_and_nobody_elses_done():
    table = dealing.deal(lobby(*PEOPLE[:3], speed="day", rules=Rules(transfer="play")), Seeded(3))
    rng, late_dones = random.Random(3), 0
    while table.game.bout.number < 9:
        seat = rng.choice(table.game.waiting_for)
        move = rng.choice(table.game.legal_moves(seat))
        table = playing.move(table, Turn(seat, move, late=rng.random() < 0.3), NOW)
        game, missed = table.game, recap.since(table, 0, rng.randrange(len(table.play.turns)))
        public = {*game.piles.discard, *game.piles.seen, *game.bout.cards}
        assert cards_within(missed.events) <= public
        assert set(missed.drawn) <= {*game.hands[0], *public}
        moved = [event.turn for event in missed.events if isinstance(event, recap.Moved)]
        assert {turn.seat for turn in moved if turn.move == DONE} <= {0}
        late_dones += move == DONE and seat != 0 and table.play.turns[-1].late
    assert late_dones
