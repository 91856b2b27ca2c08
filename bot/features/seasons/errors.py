"""Why a request about seasons is refused, and what stops a title's role from being given."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class SeasonRefusal(StrEnum):
    NO_SEASONS = N_(
        "There is no such season here. A server's managers start seasons in"
        " `/durak-admin settings`."
    )


@unique
class Obstacle(StrEnum):
    """The names are stored in the managers' log."""

    ROLE_NOT_OWN = N_(
        "The bot has stopped giving {role}: it now gives only roles that it makes itself."
    )
    ROLE_GONE = N_("A role that the bot was giving has been deleted.")
    ROLE_HAS_PERMISSIONS = N_("The bot has stopped giving {role}, which now has permissions.")
    ROLE_NEEDS_BOT = N_(
        "The bot is not a member of this server, so it cannot give roles. Invite it as a bot."
    )
    ROLE_NEEDS_PERMISSION = N_(
        "The bot lacks Manage Roles. In Server Settings → Roles, turn that on for the bot's role."
    )
    ROLE_ABOVE_BOT = N_("In Server Settings → Roles, drag {role} below the bot's role.")
    ROLE_STUCK = N_("The bot cannot take {role} back. Remove it by hand.")
    ROLE_NEEDS_TWO_FACTOR = N_(
        "Discord refuses roles until the bot's host turns on two-factor authentication for their"
        " account, as this server requires."
    )
    ROLE_LIMIT = N_("This server has as many roles as Discord allows. Delete one first.")
    ROLE_REFUSED = N_("Discord refused a role, with code {number}. Tell the bot's host.")


NEEDS_NEW_ROLE = (Obstacle.ROLE_NOT_OWN, Obstacle.ROLE_GONE, Obstacle.ROLE_HAS_PERMISSIONS)
