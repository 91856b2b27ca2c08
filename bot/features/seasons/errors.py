"""Why a request about seasons or roles is refused."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class SeasonRefusal(StrEnum):
    NO_SEASONS = N_(
        "There is no such season here. A server's managers start seasons in `/durak settings`."
    )
    ROLE_NEEDS_BOT = N_(
        "The bot is not a member of this server, so it cannot give roles. Invite it as a bot."
    )
    ROLE_GONE = N_("That role has been deleted. Choose another.")
    ROLE_NOT_GIVEN_BY_HAND = N_("Only Discord itself can give that role. Make a new one for this.")
    ROLE_HAS_POWERS = N_(
        "That role carries a moderator's powers, in the server or in a channel. Use one that has"
        " none."
    )
    ROLE_BEYOND_MANAGER = N_(
        "You could not give that role yourself. That takes Manage Roles and a role above it."
    )
    ROLE_CHOOSER_GONE = N_(
        "Whoever chose that role can no longer vouch for it. Clear it and choose it again."
    )
    ROLE_NEEDS_PERMISSION = N_(
        "The bot lacks Manage Roles. Give that to its role in the server's settings."
    )
    ROLE_ABOVE_BOT = N_(
        "That role is not below the bot's own. Drag it lower in the server's list of roles."
    )
