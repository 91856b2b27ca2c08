"""Why the bot says no about bars, seasons, roles and the managers' tools."""

from enum import StrEnum, auto


class ClubRefusal(StrEnum):
    BARRED_HERE = auto()
    BARRED_HERE_UNTIL = auto()
    BARRED_EVERYWHERE = auto()
    BARRED_EVERYWHERE_UNTIL = auto()
    BAR_ONESELF = auto()
    BAR_QUESTION_LAPSED = auto()
    NOT_THIS_SERVERS_GAME = auto()
    NO_SEASONS = auto()
    NOBODY_TO_AVOID = auto()
    UNKNOWN_TIME_ZONE = auto()
    NO_FILES_HERE = auto()
    NOTHING_TO_EXPORT = auto()

    ROLE_NEEDS_BOT = auto()
    ROLE_GONE = auto()
    ROLE_NOT_GIVEN_BY_HAND = auto()
    ROLE_HAS_POWERS = auto()
    ROLE_BEYOND_MANAGER = auto()
    ROLE_CHOOSER_GONE = auto()
    ROLE_NEEDS_PERMISSION = auto()
    ROLE_ABOVE_BOT = auto()
