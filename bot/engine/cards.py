"""Cards and decks."""

from __future__ import annotations

import random
from collections.abc import Iterable
from operator import attrgetter
from typing import Literal, NoReturn, final

Suit = Literal["C", "D", "H", "S"]
SUITS: tuple[Suit, ...] = ("C", "D", "H", "S")

_FACES = {11: "J", 12: "Q", 13: "K", 14: "A"}


@final
class Card:
    """One of the 52 cards. Each exists once, so cards compare and hash by identity."""

    __slots__ = ("face", "index", "rank", "suit")

    rank: int
    """2 to 14; the ace is 14."""
    suit: Suit
    face: str
    """The rank as printed: "6", "10", "Q"."""
    index: int
    """0 to 51, by rank and then by suit."""

    def __new__(cls, rank: int, suit: Suit) -> Card:
        if not 2 <= rank <= 14 or suit not in SUITS:
            raise ValueError(f"no card has rank {rank!r} and suit {suit!r}")
        return ALL_CARDS[(rank - 2) * 4 + SUITS.index(suit)]

    @staticmethod
    def parse(text: str) -> Card:
        try:
            return _BY_NAME[text.strip().upper()]
        except KeyError:
            raise ValueError(f"{text!r} is not a card; write one like 6C, 10H or QS") from None

    @staticmethod
    def parse_all(text: str) -> tuple[Card, ...]:
        """Cards separated by spaces."""
        return tuple(Card.parse(name) for name in text.split())

    def beats(self, attack: Card, trump: Suit) -> bool:
        return self.rank > attack.rank if self.suit == attack.suit else self.suit == trump

    def __str__(self) -> str:
        return self.face + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[int, Suit]]:
        return Card, (self.rank, self.suit)


def _make_card(index: int) -> Card:
    card = object.__new__(Card)
    rank = index // 4 + 2
    fields = {"rank": rank, "suit": SUITS[index % 4], "face": _FACES.get(rank, str(rank))}
    for name, value in {**fields, "index": index}.items():
        object.__setattr__(card, name, value)
    return card


ALL_CARDS = tuple(_make_card(index) for index in range(52))
_BY_NAME = {str(card): card for card in ALL_CARDS}
_INDEX = attrgetter("index")


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_INDEX))


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    rest = list(cards)
    rest.remove(card)
    return tuple(rest)


def full_deck(size: int) -> tuple[Card, ...]:
    """The `size` highest cards, lowest first."""
    return ALL_CARDS[-size:]


def shuffled_deck(size: int, rng: random.Random | None = None) -> tuple[Card, ...]:
    """A deck shuffled by the system's random source, unless a seeded one is given."""
    return tuple((rng or random.SystemRandom()).sample(full_deck(size), size))
