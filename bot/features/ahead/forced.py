"""Moves that anyone who counts cards could see to be a player's only one.

Whether one is made may not depend on a hidden card. If it were made for whoever in fact has no
other, then each time that it was not, everyone would learn that they have one.
"""

from bot.engine import DONE, TAKE, Card, Game, Move, TableView, full_deck


def forced(game: Game, seat: int) -> Move | None:
    """For a seat that is waited for."""
    bout, hands = game.bout, list(game.hands)
    if not bout.attacks:
        return Move("attack", hands[seat][0]) if len(hands[seat]) == 1 else None
    view = game.spectator_view()
    if bout.answered:
        # For all or none: a wait after one attacker's forced Done would point at another's card.
        cards = (card for n in bout.sides.attackers for card in _may_hold(view, n))
        return None if any(card.rank in bout.ranks for card in cards) else DONE
    hands[seat] = _may_hold(view, seat)
    return TAKE if game._replace(hands=tuple(hands)).legal_moves(seat) == [TAKE] else None


def _may_hold(view: TableView, seat: int) -> tuple[Card, ...]:
    known = view.known[seat]
    if len(known) == view.hand_sizes[seat]:
        return known
    placed = {view.trump, *view.discard, *view.bout.cards}.union(*view.known)
    return (*known, *(card for card in full_deck(view.rules.deck) if card not in placed))
