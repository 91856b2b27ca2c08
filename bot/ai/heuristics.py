"""Heuristics that the levels share: what a card costs, and the cheapest legal move."""

from collections.abc import Iterable

from bot.engine import DONE, STALL_BOUTS, TAKE, Card, Move, PlayerView

TRUMP_PREMIUM = 13
"""Puts the lowest trump above a plain ace."""


def is_trump(view: PlayerView, card: Card) -> bool:
    return card.suit == view.trump.suit


def cost(view: PlayerView, card: Card) -> int:
    return card.rank + TRUMP_PREMIUM * is_trump(view, card)


def by_cost(view: PlayerView, cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: cost(view, card))


def playable(view: PlayerView, kind: str) -> list[Card]:
    """The cards with a legal move of this kind, cheapest first."""
    return by_cost(view, [m.card for m in view.legal_moves if m.kind == kind and m.card])


def cheapest_defence(view: PlayerView) -> list[tuple[Card, Card]]:
    """A (cover, attack) for each unbeaten card; empty if they cannot all be beaten."""
    hand, defence = by_cost(view, view.hand), []
    for attack in by_cost(view, view.bout.unbeaten):
        cover = next((card for card in hand if card.beats(attack, view.trump.suit)), None)
        if cover is None:
            return []
        hand.remove(cover)
        defence.append((cover, attack))
    return defence


def should_stop_transferring(view: PlayerView) -> bool:
    """Whether play is repeating. No rule ends a game in which two players transfer for ever."""
    return view.quiet_bouts >= STALL_BOUTS


def without_endless_transfers(view: PlayerView, moves: list[Move]) -> list[Move]:
    if should_stop_transferring(view):
        return [move for move in moves if move.kind not in ("transfer", "show")]
    return moves


def least_costly(view: PlayerView) -> Move:
    """The move made for a person whose clock ran out."""
    if view.seat not in view.waiting_for:
        raise ValueError(f"the table is not waiting for seat {view.seat}")
    if not view.bout.attacks:
        return Move("attack", by_cost(view, view.hand)[0])
    if view.seat != view.bout.defender:
        return DONE
    defence = cheapest_defence(view)
    return Move("beat", *defence[0]) if defence else TAKE
