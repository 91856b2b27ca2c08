"""Why a request to a tournament is refused. The words for each belong to the screens."""

from enum import StrEnum


class EventRefusal(StrEnum):
    GONE = "event_gone"
    OVER = "event_over"
    STARTED = "event_started"
    FULL = "event_full"
    TOO_FEW = "event_too_few"
    TOO_LATE = "event_too_late"
    NO_LATE_ENTRY = "event_no_late_entry"
    REMOVED = "event_removed"
    NOT_ENTERED = "event_not_entered"
    ALREADY_GONE = "event_player_gone"
    NOT_ORGANISER = "event_not_organiser"
    NOT_MODERATOR = "event_not_moderator"
    OWN_TABLE = "event_own_table"
    TABLE_OVER = "event_table_over"
    CHANNEL_TAKEN = "event_channel_taken"
    SERVER_FULL = "event_server_full"
    TOO_MANY = "event_too_many"
    NOT_HERE = "event_not_here"
    NO_ROUNDS = "event_no_rounds"
    BAD_TIME = "event_bad_time"
    FAR_TIME = "event_far_time"
