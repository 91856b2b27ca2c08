"""Shufflers for tests, which need deals that do not depend on Discord's ids."""

import random

from bot.engine import Card, full_deck, shuffled_deck
from bot.records.deals import Shuffler


class Seeded(Shuffler):
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def new_secret(self):
        return "5ec2e7"

    def seats(self, secret, count):
        order = list(range(count))
        self.rng.shuffle(order)
        return tuple(order)

    def deck(self, secret, size, redeals=0):
        return shuffled_deck(size, self.rng)


class Stacked(Seeded):
    """Deals set hands to the seats in their order of arrival; later deals are seeded."""

    def __init__(self, *hands, trump="AH"):
        super().__init__(0)
        self.trump = Card.parse(trump)
        self.stack(*hands)

    def stack(self, *hands):
        """For the next deal."""
        self.top = [card for hand in hands for card in Card.parse_all(hand)]

    def seats(self, secret, count):
        return tuple(range(count))

    def deck(self, secret, size, redeals=0):
        if not self.top:
            return super().deck(secret, size)
        top = self.top.copy()
        self.top.clear()  # In place, since each deal is made by a copy of the shuffler.
        rest = [card for card in full_deck(size) if card not in (*top, self.trump)]
        return (*top, *rest, *[self.trump] * (self.trump not in top))
