"""Achievements have no command: they are on a result, and in `/durak stats`."""

from bot.core import Core
from bot.features.achievements.setup import setup


def load(core: Core) -> None:
    setup(core)
