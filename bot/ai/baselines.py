"""Baseline opponents for the arena: fixed styles to measure the levels against."""

import random

from bot.ai.heuristics import (
    by_cost,
    cheapest_defence,
    is_trump,
    least_costly,
    playable,
    should_stop_transferring,
)
from bot.engine import DONE, TAKE, Move, PlayerView


def cheapest(view: PlayerView, rng: random.Random) -> Move:
    """Plays its lowest card, beats whenever it can, and throws in trumps once the stock is gone."""
    cards = playable(view, "attack")
    if cards and not (view.stock and is_trump(view, cards[0])):
        return Move("attack", cards[0])
    return least_costly(view)


def miser(view: PlayerView, rng: random.Random) -> Move:
    """Takes rather than trump in the early game, and leads from its shortest plain suit."""
    plain = by_cost(view, [card for card in view.hand if not is_trump(view, card)])
    if not view.bout.attacks and plain:
        suits = [card.suit for card in plain]
        return Move("attack", min(plain, key=lambda card: card.rank + suits.count(card.suit)))
    if view.seat != view.bout.defender:
        cards = [card for card in playable(view, "attack") if card in plain]
        if cards and (cards[0].rank < 14 or not view.stock):
            return Move("attack", cards[0])
        return DONE if view.bout.attacks else least_costly(view)
    transfers = [card for card in playable(view, "transfer") if card in plain]
    if transfers and not should_stop_transferring(view):
        return Move("transfer", transfers[0])
    if view.stock > 10 and any(is_trump(view, cover) for cover, _ in cheapest_defence(view)):
        return TAKE
    return least_costly(view)
