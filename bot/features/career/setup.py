"""What the feature adds to the core."""

from bot.core import Core
from bot.features.career import screens
from bot.features.career.mode import Career
from bot.features.career.progress import EXPORTS, Progress, climb


def setup(core: Core) -> Progress:
    progress = Progress(core)
    core.add_mode(Career, screens.CareerScreens)
    core.router.route(career=progress.play)
    core.tables.on_result.append(climb)
    core.home.append(progress.offer)
    core.stats.append(progress.stats)
    core.added.meanwhile.append(screens.play)
    core.personal_data.exports |= EXPORTS  # The row is the core's, and is erased with it.
    return progress
