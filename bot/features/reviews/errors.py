"""Why a hint or a review is refused."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class ReviewRefusal(StrEnum):
    NO_HINT = N_("Hints are only for games against computers.")
    HINT_BUSY = N_("There is no time for a hint just now. Try again in a moment.")
    DID_NOT_PLAY = N_(
        "A review is for those who played, and they can share theirs. Yours are in"
        " `/durak history`."
    )
