"""Why a room's code is refused."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class RoomRefusal(StrEnum):
    NOT_A_CODE = N_(
        "That is not a room code. A code is six letters and digits; ask your friend for it."
    )
    WRONG_CODE = N_(
        "No room has that code; it may have expired. Check it with your friend, or open a room"
        " with `/durak room`."
    )
    TOO_MANY_CODES = N_("Too many wrong codes. Try again in {duration}.")
