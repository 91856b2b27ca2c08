"""What the feature adds to the core."""

from bot.core import Core
from bot.features.invitations import screens, store
from bot.features.invitations.role_to_call import RoleToCall
from bot.features.invitations.taps import Invitations


def setup(core: Core) -> Invitations:
    core.added.lobby.append(screens.call_button)
    core.role_sections["call"] = RoleToCall(core).parts
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    return Invitations(core)
