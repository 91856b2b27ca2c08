"""`/durak learn`."""

from bot.core import Core
from bot.features.lesson import taps
from bot.features.lesson.setup import setup
from bot.i18n import N_


def load(core: Core) -> None:
    setup(core)

    core.add_command("learn", N_("Learn Durak in five minutes, by playing"), taps.learn, 0)
