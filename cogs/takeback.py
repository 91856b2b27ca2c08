"""Taking a move back has no command: its button is on a hand."""

from bot.core import Core
from bot.features.takeback.setup import setup


def load(core: Core) -> None:
    setup(core)
