"""The web table has no command: it opens from a hand or a board."""

from bot.core import Core
from bot.features.web.setup import setup


def load(core: Core) -> None:
    setup(core)
