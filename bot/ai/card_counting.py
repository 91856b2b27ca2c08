"""Card counting: which cards another seat can hold, given those already seen."""

from bot.engine import Card, PlayerView, full_deck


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
