"""Each reason is checked against the whole game, hidden cards and all."""

import random
from itertools import product

import pytest

from bot.ai.hint import Advice, explain
from bot.engine import TAKE, Card, Game, Move
from tests.ai.games import ALL_TABLES, arrange, positions


def can_beat_all(attacks: tuple[Card, ...], hand: list[Card], game: Game) -> bool:
    covers = [[c for c in hand if c.beats(attack, game.trump.suit)] for attack in attacks]
    return any(len(set(choice)) == len(attacks) for choice in product(*covers))


def is_true(advice: Advice, game: Game, seat: int, move: Move) -> bool:
    kind, card, target = move
    hand, bout, trump = list(game.hands[seat]), game.bout, game.trump.suit
    if card is None:
        throws = [m.card for m in game.legal_moves(seat) if m.card]
        plain = [c for c in hand if c.suit != trump]
        if kind == "done":
            return {
                Advice.NOTHING_TO_THROW: not throws,
                Advice.KEEP_TRUMPS: {c.suit for c in throws} == {trump},
                Advice.KEEP_CARDS: bool(throws),
            }[advice]
        could = can_beat_all(bout.unbeaten, hand, game)
        return {
            Advice.CANNOT_BEAT: not could,
            Advice.TAKE_SAVES_TRUMP: could and not can_beat_all(bout.unbeaten, plain, game),
            Advice.TAKE_KEEPS_HAND: could,
        }[advice]

    if advice is Advice.LAST_CARD:
        return hand == [card] and not game.piles.stock and kind != "show"
    cheaper = [c for c in hand if (c.suit == trump, c.rank) < (card.suit == trump, card.rank)]
    if target:
        cheaper = [c for c in cheaper if c.beats(target, trump)]
        return {
            Advice.NO_NEW_RANK: card.rank in {c.rank for c in bout.cards},
            Advice.CHEAPEST_COVER: not cheaper,
            Advice.COVER: bool(cheaper),
        }[advice]
    if kind != "attack":
        after = game.play(seat, move)
        kept = card in after.hands[seat] and card.suit == trump
        passed = after.bout.defender != seat
        return passed and {Advice.TRANSFER: kind == "transfer", Advice.SHOW: kept}[advice]
    covers = {c.suit for c in game.hands[bout.defender] if c.beats(card, trump)}
    return {
        Advice.PILE_ON: bout.taken,
        Advice.UNBEATABLE: not covers,
        Advice.DRAWS_TRUMP: covers <= {trump},
        Advice.PAIR: sum(c.rank == card.rank for c in hand) > 1,
        Advice.CHEAPEST_CARD: not cheaper and len(hand) > 1,
        Advice.PRESS: not bout.taken,
    }[advice]


def test_every_reason_is_given_and_is_true() -> None:
    rng, given = random.Random(1), set()
    for rules, seats in rng.sample(ALL_TABLES, 40):
        for game in positions(rules, seats, rng):
            for seat in {game.waiting_for[0], rng.randrange(seats)}:
                view = game.view(seat)
                if seat not in game.waiting_for:
                    given.add(explain(view, None))
                for move in view.legal_moves:
                    advice = explain(view, move)
                    assert is_true(advice, game, seat, move), (advice, move, view)
                    given.add(advice)
    assert given == set(Advice)


@pytest.mark.parametrize("move", [None, TAKE])
def test_there_is_no_reason_for_what_cannot_be_done(move: Move | None) -> None:
    with pytest.raises(ValueError):
        explain(arrange("7C", "8C").view(0), move)
