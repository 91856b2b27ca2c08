"""Why a challenge or a call is refused."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class InvitationRefusal(StrEnum):
    ALREADY_HERE = N_("They are at your table already.")
    NOT_A_PLAYER = N_("Challenge another person. For computers, try `/durak career`.")
    OUT_OF_REACH = N_(
        "They would not see a table here. Open a room with `/durak room`, and send them its code."
    )
    NO_CHALLENGES = N_("They are not taking challenges now. Try `/durak start`.")
    CHALLENGED_ALREADY = N_(
        "You have challenged them already, and can again {time}. They can join any table of yours."
    )
    TOO_MANY_CHALLENGES = N_(
        "Too many of your challenges were not taken up. You can send another {time}."
    )
    NOT_CHALLENGED = N_("That challenge is for someone else.")
    NO_ROLE = N_("This server has no role to call. A manager names one in `/durak-admin settings`.")
    ROLE_IS_SILENT = N_(
        "The bot may not mention that role. A manager can allow anyone to, in the role's settings."
    )
    CALLED_ALREADY = N_("Players were called a short while ago. You can call again {time}.")
