"""Planning has no command: its buttons are on a hand."""

from bot.core import Core
from bot.features.ahead.setup import setup


def load(core: Core) -> None:
    setup(core)
