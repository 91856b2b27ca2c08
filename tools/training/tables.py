"""The mix of rules and seats that the networks train on."""

import random

from bot.engine import PRESETS, Rules
from bot.engine.rules import OPTIONS

Table = tuple[Rules, int]
"""The rules and the number of seats."""

HOUSE_RULES = 0.3
"""The share of the games with random options rather than a preset."""
SEATINGS = [(2, False), (3, False), (4, False), (5, False), (6, False), (4, True), (6, True)]
"""The number of seats, and whether they play in teams."""
EARLY_MIX = [60, 11, 10, 3, 3, 10, 3]
"""Of 100 games, how many have each seating. Duels come first, as most other games end in one."""
LATER_MIX = [36, 27, 14, 4, 4, 11, 4]


def random_table(rng: random.Random, *, early: bool = False) -> Table:
    ((seats, teams),) = rng.choices(SEATINGS, EARLY_MIX if early else LATER_MIX)
    while True:
        preset = rng.choice(list(PRESETS.values()))
        options = {name: getattr(preset, name) for name in OPTIONS}
        if rng.random() < HOUSE_RULES:
            options = {name: rng.choice(values) for name, values in OPTIONS.items()}
        rules = Rules(**{**options, "teams": teams})
        if seats in rules.seat_counts:
            return rules, seats
