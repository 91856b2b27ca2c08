"""What the feature adds to the core."""

from bot.core import Core
from bot.features.puzzles import store
from bot.features.puzzles.puzzles import Puzzles
from bot.features.puzzles.taps import PuzzleTaps


def setup(core: Core) -> PuzzleTaps:
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    return PuzzleTaps(core, Puzzles(core))
