"""What the feature adds to the core."""

from bot.core import Core
from bot.features.reviews import buttons
from bot.features.reviews.hints import Hints
from bot.features.reviews.taps import ReviewTaps
from bot.features.reviews.try_it import TryIt
from bot.features.reviews.try_it_screens import TryItScreens


def setup(core: Core) -> None:
    ReviewTaps(core)
    core.add_actions(hint=Hints(core).tap)
    core.add_mode(TryIt, TryItScreens)
    core.added.hand.append(buttons.hint)
    core.added.ending.append(buttons.on_ending)
    core.added.history.append(buttons.on_history)
    core.added.replay += [buttons.next_mistake, buttons.on_replay]
