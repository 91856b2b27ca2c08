"""A true reason for a move, drawn from the mover's own view."""

from enum import StrEnum

from bot.ai.memory import possible_covers
from bot.ai.thrift import cheapest_defence, cost, is_trump, playable
from bot.engine import Card, Move, PlayerView


class Advice(StrEnum):
    """Each member's sentence is true of the move. {card} and {target} are the move's own.

    "Cheaper" means lower in rank, with every trump dearer than every other card.
    """

    WAIT = "wait"
    """There is nothing that you need to do right now."""
    LAST_CARD = "last_card"
    """{card} is your last card, and there are none left to draw."""
    PILE_ON = "pile_on"
    """The defender is taking, so they must pick up {card} too."""
    UNBEATABLE = "unbeatable"
    """Going by the cards seen so far, the defender has nothing that beats {card}."""
    DRAWS_TRUMP = "draws_trump"
    """Going by the cards seen so far, the defender would need a trump to beat {card}."""
    PAIR = "pair"
    """You hold another card of the same rank as {card}, ready to throw in after it."""
    CHEAPEST_CARD = "cheapest_card"
    """You hold nothing cheaper than {card}, so playing it saves your better cards."""
    PRESS = "press"
    """{card} takes a card off your hand and makes the defender answer it."""
    NO_NEW_RANK = "no_new_rank"
    """{card} beats {target} without giving the attackers a new rank to throw in."""
    CHEAPEST_COVER = "cheapest_cover"
    """You hold nothing cheaper than {card} that beats {target}."""
    COVER = "cover"
    """{card} beats {target} and keeps a cheaper cover in your hand."""
    TRANSFER = "transfer"
    """{card} passes the attack on, so someone else has to defend."""
    SHOW = "show"
    """Showing {card} passes the attack on, and you keep the trump."""
    CANNOT_BEAT = "cannot_beat"
    """You cannot beat everything on the table."""
    TAKE_SAVES_TRUMP = "take_saves_trump"
    """Beating everything would cost you a trump, and taking keeps it."""
    TAKE_KEEPS_HAND = "take_keeps_hand"
    """Taking spends none of your cards and adds those on the table to your hand."""
    NOTHING_TO_THROW = "nothing_to_throw"
    """You have nothing to throw in."""
    KEEP_TRUMPS = "keep_trumps"
    """You could throw in only trumps, and stopping here keeps them."""
    KEEP_CARDS = "keep_cards"
    """Stopping here keeps what you could throw in for later."""


def explain(view: PlayerView, move: Move | None) -> Advice:
    """The most telling reason that holds for a legal move, or for waiting (None)."""
    if move is None:
        if view.seat in view.waiting_for:
            raise ValueError("the table is waiting for this seat, so it cannot wait")
        return Advice.WAIT
    if move not in view.legal_moves:
        raise ValueError(f"{move} is not legal here")
    if move.card is None:
        return _why_take(view) if move.kind == "take" else _why_stop(view)
    if move.kind == "show":
        return Advice.SHOW
    if len(view.hand) == 1 and not view.stock:
        return Advice.LAST_CARD
    if move.kind == "transfer":
        return Advice.TRANSFER
    return _why_beat(view, move.card, move.target) if move.target else _why_attack(view, move.card)


def _why_attack(view: PlayerView, card: Card) -> Advice:
    if view.bout.taken:
        return Advice.PILE_ON
    covers = possible_covers(view, card)
    if not covers:
        return Advice.UNBEATABLE
    if not is_trump(view, card) and all(is_trump(view, cover) for cover in covers):
        return Advice.DRAWS_TRUMP
    # Never advertise a trump as the follow-up, nor one that there is no room for.
    paired = any(c.rank == card.rank and c is not card and not is_trump(view, c) for c in view.hand)
    if paired and not view.bout.attacks and view.hand_sizes[view.bout.defender] > 1:
        return Advice.PAIR
    if all(cost(view, card) <= cost(view, other) for other in view.hand) and any(
        cost(view, card) < cost(view, other) for other in view.hand
    ):
        return Advice.CHEAPEST_CARD
    return Advice.PRESS


def _why_beat(view: PlayerView, card: Card, target: Card) -> Advice:
    if card.rank in view.bout.ranks:
        return Advice.NO_NEW_RANK
    covers = [other for other in view.hand if other.beats(target, view.trump.suit)]
    cheaper = any(cost(view, other) < cost(view, card) for other in covers)
    return Advice.COVER if cheaper else Advice.CHEAPEST_COVER


def _why_take(view: PlayerView) -> Advice:
    defence = cheapest_defence(view)
    if not defence:
        return Advice.CANNOT_BEAT
    needs_trump = any(is_trump(view, cover) for cover, _ in defence)
    return Advice.TAKE_SAVES_TRUMP if needs_trump else Advice.TAKE_KEEPS_HAND


def _why_stop(view: PlayerView) -> Advice:
    cards = playable(view, "attack")
    if not cards:
        return Advice.NOTHING_TO_THROW
    return Advice.KEEP_TRUMPS if is_trump(view, cards[0]) else Advice.KEEP_CARDS
