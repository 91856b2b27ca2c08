"""The `normal` level: rules of thumb, and card counting once the stock is gone."""

import random

from bot.ai.card_counting import may_hold, possible_covers
from bot.ai.heuristics import cheapest_defence, cost, is_trump, playable, should_stop_transferring
from bot.engine import DONE, TAKE, Card, Move, PlayerView

TEN, QUEEN, KING = 10, 12, 13
LONG_STOCK = 6
"""With more cards than this to draw, it is early in the game."""
PAIR_BONUS = 3
"""How many ranks higher it will go to lead a pair, or to cover with a rank already played."""
ENDGAME_PAIR_BONUS = 8


def choose(view: PlayerView, rng: random.Random) -> Move:
    if view.seat == view.bout.defender:
        return _defend(view)
    return _throw_in(view) if view.bout.attacks else Move("attack", _lead(view))


def _lead(view: PlayerView) -> Card:
    cards = playable(view, "attack")
    plain = [card for card in cards if not is_trump(view, card)]
    if view.stock:
        ranks, bonus = [card.rank for card in plain], PAIR_BONUS
    else:
        ranks, bonus = [card.rank for card in cards], ENDGAME_PAIR_BONUS
        sure = [card for card in cards if not possible_covers(view, card)]
        # With two players, an unbeatable card is taken and keeps the lead for the last rank.
        if sure and len(view.playing) == 2 and len({c.rank for c in cards if c not in sure}) <= 1:
            return sure[0]
    return min(plain, key=lambda card: card.rank - bonus * ranks.count(card.rank), default=cards[0])


def _throw_in(view: PlayerView) -> Move:
    card = playable(view, "attack")[0]
    if not view.stock:
        worth_it = True
    elif is_trump(view, card):
        worth_it = False
    elif view.stock <= LONG_STOCK:
        worth_it = True
    elif view.bout.taken:
        worth_it = card.rank <= QUEEN
    else:
        worth_it = card.rank <= KING or _defender_is_weak(view)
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
    cover, attack = defence[0]
    return Move("beat", cover if len(defence) > 1 else _safest_cover(view, attack), attack)


def _safest_cover(view: PlayerView, attack: Card) -> Card:
    """The cheapest, unless a dearer one gives the attackers less to throw in."""
    covers = [card for card in view.hand if card.beats(attack, view.trump.suit)]
    threats: set[int] = set()
    if not view.stock:
        threats = {card.rank for seat in view.bout.sides.attackers for card in may_hold(view, seat)}
        threats -= view.bout.ranks
    return min(
        covers,
        key=lambda card: (
            card.rank in threats,
            cost(view, card) - PAIR_BONUS * (card.rank in view.bout.ranks),
        ),
    )


def _transfer(view: PlayerView, covers: list[Card]) -> Move | None:
    if should_stop_transferring(view):
        return None
    cards = playable(view, "transfer")
    if cards and not is_trump(view, cards[0]):
        return Move("transfer", cards[0])
    if shown := playable(view, "show"):
        return Move("show", shown[0])
    # Transfer with a trump only when the other choice is to take or to spend a dearer one.
    if cards and (not covers or any(cost(view, c) > cost(view, cards[0]) for c in covers)):
        return Move("transfer", cards[0])
    return None


def _better_taken(view: PlayerView, covers: list[Card]) -> bool:
    """A few cards are a smaller loss than a high trump early in the game."""
    high_trump = any(is_trump(view, cover) and cover.rank >= TEN for cover in covers)
    return high_trump and len(view.bout.cards) <= 5 and view.stock > LONG_STOCK
