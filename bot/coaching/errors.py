"""Why the coach says no."""

from enum import StrEnum, auto


class CoachRefusal(StrEnum):
    COACH_BUSY = auto()
    DID_NOT_PLAY = auto()
    NO_MISSED_WIN = auto()
