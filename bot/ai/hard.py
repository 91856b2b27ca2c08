"""The strongest level."""

import random

from bot.ai import normal
from bot.engine import Move, PlayerView


def choose(view: PlayerView, rng: random.Random) -> Move:
    return normal.choose(view, rng)
