"""`/durak play`."""

from bot.core import Core
from bot.handlers.home import Home
from bot.i18n import N_


def load(core: Core) -> None:
    core.add_command("play", N_("Start here: every way to play, in one tap"), Home(core).show)
