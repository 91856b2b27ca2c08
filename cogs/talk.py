"""Table talk has no command: its menu is behind `More`."""

from bot.core import Core
from bot.features.talk.setup import setup


def load(core: Core) -> None:
    setup(core)
