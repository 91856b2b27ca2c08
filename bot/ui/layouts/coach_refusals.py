"""The words for the refusals of hints, reviews and puzzles."""

from enum import StrEnum

from bot.coaching.errors import CoachRefusal
from bot.i18n import N_
from bot.tables.fair_play import Unfair

REFUSALS: dict[StrEnum, str] = {
    CoachRefusal.COACH_BUSY: N_("The coach is busy, so nothing happened. Try again in a moment."),
    CoachRefusal.DID_NOT_PLAY: N_(
        "A review is for those who played, and they can share theirs. Yours are in"
        " `/durak history`."
    ),
    CoachRefusal.NO_MISSED_WIN: N_(
        "Your latest games hold no new missed win that makes a puzzle. Pick another kind, or play"
        " on with `/durak career`."
    ),
    Unfair.IN_A_LIVE_GAME: N_(
        "Reviews and puzzles wait until your game is over. `/durak hand` takes you back to it."
    ),
    Unfair.LIKE_A_LIVE_GAME: N_(
        "People are playing a game with the same cards left. Try again once they have moved on."
    ),
}
