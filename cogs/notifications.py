"""Notifications have no command: their page is in `/durak preferences`."""

from bot.core import Core
from bot.features.notifications.setup import setup


def load(core: Core) -> None:
    setup(core)
