"""The mix of rules and seats that the network trains on."""

import random

from bot.engine import PRESETS, Rules
from bot.engine.rules import OPTIONS

Table = tuple[Rules, int]
"""The rules and the number of seats."""

HOUSE_RULES = 0.12
"""The share of the games with random options rather than a preset."""
PRESET_MIX = {"throw-in": 50, "transfer": 40, "orderly": 10}
SEATING_MIX = {
    (2, False): 78,
    (3, False): 8,
    (4, False): 5,
    (5, False): 1,
    (6, False): 2,
    (4, True): 4.5,
    (6, True): 1.5,
}
"""Of 100 games, how many have each number of seats, and whether they play in teams."""


def random_table(rng: random.Random) -> Table:
    ((seats, teams),) = rng.choices(list(SEATING_MIX), list(SEATING_MIX.values()))
    while True:
        (preset,) = rng.choices(list(PRESET_MIX), list(PRESET_MIX.values()))
        options = {name: getattr(PRESETS[preset], name) for name in OPTIONS}
        if rng.random() < HOUSE_RULES:
            options = {name: rng.choice(values) for name, values in OPTIONS.items()}
        rules = Rules(**{**options, "teams": teams})
        if seats in rules.seat_counts:
            return rules, seats
