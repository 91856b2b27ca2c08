"""Guesses at where the hidden cards lie."""

import random
from collections.abc import Iterator

from bot.ai.bits import BIT, pack
from bot.ai.memory import unseen
from bot.ai.position import Position
from bot.engine import PlayerView


def deals(view: PlayerView, rng: random.Random) -> Iterator[Position]:
    """Endless random positions, each consistent with every card that the seat has seen."""
    trump = view.trump.suit
    hidden = [BIT[trump][card] for card in unseen(view)]
    known = [pack(cards, trump) for cards in view.known]
    known[view.seat] = pack(view.hand, trump)
    missing = [size - hand.bit_count() for size, hand in zip(view.hand_sizes, known, strict=True)]
    bottom = [BIT[trump][view.trump]] if view.stock else []
    table = Position(view, known, [])
    while True:
        rng.shuffle(hidden)
        hands, dealt = [], 0
        for hand, count in zip(known, missing, strict=True):
            hands.append(hand + sum(hidden[dealt : dealt + count]))
            dealt += count
        yield table.dealt(hands, bottom + hidden[dealt:])
