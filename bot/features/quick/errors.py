"""Why a request about quick games is refused."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class QuickRefusal(StrEnum):
    QUICK_OFF = N_("Quick games are turned off in this server. Try `/durak start`.")
    NOBODY_TO_AVOID = N_("The bot no longer knows whom you met in that game, so nothing changed.")
    NOT_OPEN = N_("That search is over, or is not open to you.")
    POSTED_ALREADY = N_("Your search is posted.")
    POSTED_ENOUGH = N_("You have posted enough for now. Try again in {duration}.")
    MUST_WAIT = N_("You did not pick up your cards last time, so you can search again {time}.")
