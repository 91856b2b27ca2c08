"""Sets of cards as integers, for the solver and the network's features.

The plain cards come first, by rank, and then the trumps. So the tables below hold for any trump
suit, and `cards & -cards` is the cheapest card of a set. They are indexed by `card.bit_length()`.
"""

from collections.abc import Iterable, Iterator

from bot.engine import SUITS, Card, Suit, full_deck


def _assign_bits(trump: Suit) -> dict[Card, int]:
    cards = sorted(full_deck(52), key=lambda card: card.suit == trump)
    return {card: 1 << place for place, card in enumerate(cards)}


BIT = {trump: _assign_bits(trump) for trump in SUITS}


def pack(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(BIT[trump].__getitem__, cards))


def each(cards: int) -> Iterator[int]:
    """The cards of a set, cheapest first."""
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def with_ranks(cards: int) -> int:
    """Every card of the ranks that these cards have."""
    return sum(rank for rank in RANKS if rank & cards)


def cheapest_covers(hand: int, unbeaten: int) -> int:
    """The cheapest cover for each attack, or 0 unless they can all be beaten."""
    spent = 0
    while unbeaten:
        attack = unbeaten & -unbeaten
        covers = (hand ^ spent) & COVERS[attack.bit_length()]
        if not covers:
            return 0
        spent |= covers & -covers
        unbeaten ^= attack
    return spent


_CARDS = list(BIT["S"])
PLAIN_SUITS = [pack((card for card in _CARDS if card.suit == suit), "S") for suit in "CDH"]
PLAIN = sum(PLAIN_SUITS)
TRUMPS = pack(_CARDS, "S") ^ PLAIN
RANK = [0, *(card.rank for card in _CARDS)]
SAME_RANK = [0, *(pack((c for c in _CARDS if c.rank == card.rank), "S") for card in _CARDS)]
RANKS = SAME_RANK[-13:]
COVERS = [0, *(pack((c for c in _CARDS if c.beats(card, "S")), "S") for card in _CARDS)]
SAME_SUIT = [0, *(pack((c for c in _CARDS if c.suit == card.suit), "S") for card in _CARDS)]
HIGHER = [covers & suit for covers, suit in zip(COVERS, SAME_SUIT, strict=True)]
LOWER = [suit & ((1 << place) - 1) >> 1 for place, suit in enumerate(SAME_SUIT)]
