"""What the feature adds to the core."""

from bot.core import Core
from bot.features.reviews import buttons, slips
from bot.features.reviews.habits import Habits
from bot.features.reviews.hints import Hints
from bot.features.reviews.taps import ReviewTaps
from bot.features.reviews.try_it import TryIt
from bot.features.reviews.try_it_screens import TryItScreens


def setup(core: Core) -> None:
    core.add_actions(hint=Hints(core).tap)
    store = slips.SlipStore(core.database)
    ReviewTaps(core, store)
    core.stats.append(Habits(core, store).stats)
    core.personal_data.exports |= slips.EXPORTS
    core.personal_data.erasures += slips.ERASURES
    core.add_mode(TryIt, TryItScreens)
    core.added.hand.append(buttons.hint)
    core.added.ending.append(buttons.on_ending)
    core.added.history.append(buttons.on_history)
    core.added.replay += [buttons.next_mistake, buttons.on_replay]
