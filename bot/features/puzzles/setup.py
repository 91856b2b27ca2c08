"""What the feature adds to the core."""

from bot.core import Core
from bot.features.puzzles import store
from bot.features.puzzles.taps import Puzzles


def setup(core: Core) -> Puzzles:
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    return Puzzles(core)
