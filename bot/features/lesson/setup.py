"""What the feature adds to the core."""

from bot.core import Core
from bot.features.lesson import screens, taps


def setup(core: Core) -> None:
    core.router.route(learn=taps.learn, first_game=lambda reply: taps.first_game(reply, core))
    core.added.guide.append(screens.begin)
