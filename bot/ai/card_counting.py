"""Card counting: which cards another seat can hold, given those already seen."""

from itertools import islice

from bot.engine import Card, Game, PlayerView, full_deck
from bot.engine.cards import in_order
from bot.engine.state import Piles


def unseen(view: PlayerView) -> list[Card]:
    """The cards that may lie in the stock or in another hand, lowest first."""
    placed = {view.trump, *view.hand, *view.discard, *view.bout.cards}.union(*view.known)
    return [card for card in full_deck(view.rules.deck) if card not in placed]


def may_hold(view: PlayerView, seat: int) -> list[Card]:
    """Every card that another seat could have."""
    known = list(view.known[seat])
    return known if len(known) == view.hand_sizes[seat] else known + unseen(view)


def possible_covers(view: PlayerView, attack: Card) -> list[Card]:
    """The cards that the defender could have and that would beat this one."""
    cards = may_hold(view, view.bout.defender)
    return [card for card in cards if card.beats(attack, view.trump.suit)]


def imagine(view: PlayerView) -> Game:
    """A game that gives this view, for trying moves on. The unseen cards are dealt in order."""
    hidden, known = iter(unseen(view)), list(view.known)
    known[view.seat] = view.hand
    hands = tuple(
        in_order([*cards, *islice(hidden, size - len(cards))])
        for cards, size in zip(known, view.hand_sizes, strict=True)
    )
    piles = Piles(
        stock=(*hidden, view.trump) if view.stock else (),
        discard=view.discard,
        playing=view.playing,
        seen=frozenset({view.trump}).union(*view.known),
        quiet_bouts=view.quiet_bouts,
        last_bout=view.last_bout,
        went_out=view.went_out,
    )
    return Game(view.rules, view.trump, hands, view.bout, piles, view.result)
