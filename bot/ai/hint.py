"""Picks the reason that a hint gives for a move, using only the mover's own view."""

from enum import StrEnum

from bot.ai.card_counting import possible_covers
from bot.ai.heuristics import cheapest_defence, cost, is_trump, playable
from bot.engine import Card, Move, PlayerView


class Advice(StrEnum):
    """A reason for a move. Its sentence is in `bot/ui/layouts/advice.py`, and must be true.

    "Cheaper" means lower in rank, with every trump dearer than every other card.
    """

    WAIT = "wait"
    LAST_CARD = "last_card"
    PILE_ON = "pile_on"
    UNBEATABLE = "unbeatable"
    DRAWS_TRUMP = "draws_trump"
    PAIR = "pair"
    CHEAPEST_CARD = "cheapest_card"
    PRESS = "press"
    NO_NEW_RANK = "no_new_rank"
    CHEAPEST_COVER = "cheapest_cover"
    COVER = "cover"
    TRANSFER = "transfer"
    SHOW = "show"
    CANNOT_BEAT = "cannot_beat"
    TAKE_SAVES_TRUMP = "take_saves_trump"
    TAKE_KEEPS_HAND = "take_keeps_hand"
    NOTHING_TO_THROW = "nothing_to_throw"
    KEEP_TRUMPS = "keep_trumps"
    KEEP_CARDS = "keep_cards"


def explain(view: PlayerView, move: Move | None) -> Advice:
    """The most specific reason that holds for a legal move, or for waiting (None)."""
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
    # The second card of a pair must not be a trump, and there must be room to throw it in.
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
