"""`/durak daily`."""

from bot.core import Core
from bot.features.daily.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    taps = setup(core)

    core.add_command("daily", N_("Play today's deal, the same for everyone"), taps.show)
