"""What the feature adds to the core."""

from functools import partial

from bot.core import Core
from bot.features.talk import screens
from bot.features.talk.talk import EXPORTS, UNMUTE, Talk
from bot.features.talk.taps import TalkTaps


def setup(core: Core) -> None:
    core.talk = talk = Talk(core)
    core.on_open.append(talk.load)
    core.on_forgotten.append(talk.forgotten)
    core.registry.watchers.append(talk)
    core.personal_data.exports |= EXPORTS
    core.personal_data.erasures.append(UNMUTE)

    taps = TalkTaps(core, talk)
    talk.listeners.append(taps.redraw)
    core.router.route(
        say=core.answering(taps.in_hand), say_after=taps.behind_result, mute_talk=taps.prefer
    )
    core.added.news.append(partial(screens.line, talk))
    core.added.more.append(partial(screens.menu, talk))
    core.added.behind_result.append(partial(screens.menu, talk))
    core.preferences.append(taps.preference)
