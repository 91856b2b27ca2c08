"""`/durak games`."""

from bot.core import Core
from bot.features.slow.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    games = setup(core)

    core.add_command("games", N_("List your games, those that wait for you first"), games.show)
