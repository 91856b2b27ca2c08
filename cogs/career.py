"""`/durak career`."""

from bot.core import Core
from bot.features.career.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    progress = setup(core)

    core.add_command("career", N_("Climb a ladder of ever harder computers"), progress.play)
