"""What the feature adds to the core."""

from bot.core import Core
from bot.features.invitations import screens, store
from bot.features.invitations.taps import Invitations


def setup(core: Core) -> Invitations:
    core.added.lobby.append(screens.call_button)
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    return Invitations(core)
