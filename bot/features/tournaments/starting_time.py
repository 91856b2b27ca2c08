"""Reading the time at which an organiser wants to start."""

import re
from datetime import date, datetime, time, timedelta, tzinfo

from bot.features.tournaments.errors import TournamentRefusal
from bot.tables.errors import Refused

MOST_DAYS = 7

_STAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_WAIT = re.compile(
    r"(?:(?:in|через|за) )?(?:(\d{1,4}) ?(?:h|hrs?|hours?|ч|час\w*|г|год\w*))? ?"
    r"(?:(\d{1,5}) ?(?:m|mins?|minutes?|м|мин\w*|хв\w*))?"
)
_CLOCK = re.compile(r"(?:(\d{4}-\d\d-\d\d) )?(\d\d?)(?:[:.](\d\d))? ?([ap]m)?")


def read(typed: str, now: float, zone: tzinfo) -> float:
    """19:30 or 7pm when it next comes, 2031-05-17 19:30, 1h 30m, or one of Discord's stamps.

    A bare number could be an hour or a wait, so it is refused.
    """
    try:
        moment = _moment(" ".join(typed.lower().split()), now, zone)
    except (ValueError, OverflowError):
        raise Refused(TournamentRefusal.BAD_TIME) from None
    if not now < moment <= now + timedelta(MOST_DAYS).total_seconds():
        raise Refused(TournamentRefusal.FAR_TIME, days=MOST_DAYS)
    return moment


def _moment(text: str, now: float, zone: tzinfo) -> float:
    if found := _STAMP.fullmatch(text):
        return int(found[1])
    if (found := _WAIT.fullmatch(text)) and any(found.groups()):
        return now + int(found[1] or 0) * 3600 + int(found[2] or 0) * 60
    if not (found := _CLOCK.fullmatch(text)) or not (found[3] or found[4]):
        raise ValueError("not a time")
    hour = int(found[2])
    if found[4]:
        if not 1 <= hour <= 12:
            raise ValueError("not a time")
        hour = hour % 12 + 12 * (found[4] == "pm")
    day = date.fromisoformat(found[1]) if found[1] else datetime.fromtimestamp(now, zone).date()
    moment = datetime.combine(day, time(hour, int(found[3] or 0)), zone)
    # A day is added on the wall clock, so the hour holds across a change to summer time.
    return (moment if found[1] or moment.timestamp() > now else moment + timedelta(1)).timestamp()
