"""Hints and reviews have no command: they open from a hand, a result or the history."""

from bot.core import Core
from bot.features.reviews.setup import setup


def load(core: Core) -> None:
    setup(core)
