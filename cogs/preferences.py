"""`/durak preferences`."""

from bot.core import Core
from bot.handlers.preferences import Preferences
from bot.i18n import N_


def load(core: Core) -> None:
    description = N_("Choose your language, the computers' pace and more")
    core.add_command("preferences", description, Preferences(core).show)
