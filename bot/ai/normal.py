"""A decent casual player: rules of thumb, and card counting once the stock is gone."""

import random

from bot.ai.memory import possible_covers
from bot.ai.thrift import cheapest_defence, cost, going_in_circles, is_trump, playable
from bot.engine import DONE, TAKE, Card, Move, PlayerView

JACK, QUEEN, KING = 11, 12, 13
PAIR_BONUS = 1.5
"""How many ranks higher it will lead for each further card of the rank."""
LONG_STOCK = 6
"""With more cards than this to draw, there is time to get rid of what is picked up."""


def choose(view: PlayerView, rng: random.Random) -> Move:
    if view.seat == view.bout.defender:
        return _defend(view)
    return _throw_in(view) if view.bout.attacks else Move("attack", _lead(view))


def _lead(view: PlayerView) -> Card:
    cards = playable(view, "attack")
    plain = [card for card in cards if not is_trump(view, card)]
    if not view.stock:
        sure = [card for card in cards if not possible_covers(view, card)]
        # Each sure card is taken, which with two players keeps the lead for the last one.
        if sure and len(view.playing) == 2 and len(cards) - len(sure) <= 1:
            return sure[0]
        if sure and sure[0].rank <= JACK and sure[0] in plain:
            return sure[0]
    ranks = [card.rank for card in plain]
    return min(plain, key=lambda c: c.rank - PAIR_BONUS * ranks.count(c.rank), default=cards[0])


def _throw_in(view: PlayerView) -> Move:
    cards = playable(view, "attack")
    card = cards[0]
    if not view.stock:
        worth_it = not is_trump(view, card) or len(cards) == len(view.hand)
    elif view.bout.taken:
        worth_it = cost(view, card) <= JACK
    else:
        worth_it = cost(view, card) <= (KING if _defender_is_weak(view) else JACK)
    return Move("attack", card) if worth_it else DONE


def _defender_is_weak(view: PlayerView) -> bool:
    trumping = any(cover and is_trump(view, cover) for cover in view.bout.covers)
    return trumping or view.hand_sizes[view.bout.defender] <= 3


def _defend(view: PlayerView) -> Move:
    defence = cheapest_defence(view)
    covers = [cover for cover, _ in defence]
    if transfer := _transfer(view, covers):
        return transfer
    if not defence or _better_taken(view, covers):
        return TAKE
    return Move("beat", *defence[0])


def _transfer(view: PlayerView, covers: list[Card]) -> Move | None:
    if going_in_circles(view):
        return None
    cards = playable(view, "transfer")
    if cards and not is_trump(view, cards[0]):
        return Move("transfer", cards[0])
    if shown := playable(view, "show"):
        return Move("show", shown[0])
    # A trump pays only when the other choice is to take or to spend a dearer one.
    if cards and (not covers or any(cost(view, c) > cost(view, cards[0]) for c in covers)):
        return Move("transfer", cards[0])
    return None


def _better_taken(view: PlayerView, covers: list[Card]) -> bool:
    """A few low cards are a smaller loss than a high trump while the game is young."""
    high_trump = any(is_trump(view, cover) and cover.rank >= QUEEN for cover in covers)
    few_and_low = len(view.bout.cards) <= 3 and all(c.rank <= JACK for c in view.bout.unbeaten)
    return high_trump and few_and_low and view.stock > LONG_STOCK
