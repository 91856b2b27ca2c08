"""Seasons have no command: they are a page of the settings, and a leaderboard."""

from bot.core import Core
from bot.features.seasons.setup import setup


def load(core: Core) -> None:
    setup(core)
