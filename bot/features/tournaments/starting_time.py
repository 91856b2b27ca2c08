"""Reading the time at which an organiser wants to start.

The hour is found here, since it often has two readings. Call it in a thread: the library that reads
the rest is slow to import.
"""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from bot.features.tournaments import date_words
from bot.features.tournaments.errors import TournamentRefusal
from bot.records.periods import local, zone_of
from bot.screens import zone_search
from bot.tables.errors import Refused

MOST_DAYS = 7
LONGEST = 45
"""A phrase has to fit in a menu's id while the time zone is asked for."""
MORNING, EVENING = (9, 10, 11), (18, 19, 20)
"""The hours offered for a day that was given without a time."""

_STAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_ZONE = re.compile(r"(.+?) ((?:new |los )?[^\W\d]+(?: ?[+-]\d\d?(?::\d\d)?)?)")
_HOURS = r"h|o['’]?clock|ч|час(?:а|ов)?|годин[аіи]?"
_CLOCK = re.compile(
    rf"(?<![\d:./-])(?=(?P<all>(?P<hour>\d\d?)"
    rf"(?:(?:[:. -]| ?(?:{_HOURS}) ?)(?P<minute>[0-5]\d)(?::00| ?(?:мин|хв)\w*)?)?"
    rf"(?: ?(?:{_HOURS}))?(?: ?(?P<half>[ap]\.?m\.?|дня))?)(?![\w:/-]|\.\d| min| мин| хв))"
)
_PART_OF_DAY = re.compile(
    r"\b(?:in the )?(?:(?P<am>morning|утра|утром|ранку|вранці|зранку)"
    r"|(?P<pm>afternoon|evening|дн[её]м|вдень|вечера|вечером|вечора|[ув]вечері)"
    r"|(?P<night>night|ночи|ночью|ночі|[ув]ночі))\b"
)
_NEXT = re.compile(r"\b(?:next|следующ\w+|наступн\w+) ")


class Reading(NamedTuple):
    moment: float
    zone: str | None = None
    """By whose clocks it was read. A wait or a Discord timestamp needs none."""
    guessed: bool = False
    """It is not to be taken without asking, even if it is the only one."""


def phrase(typed: str) -> str:
    # A suggestion's own label comes back when a command is edited and sent again.
    return " ".join(unicodedata.normalize("NFKC", typed.partition("·")[0]).lower().split())


def readings(typed: str, now: float, zone: str) -> list[Reading]:
    """All that it could mean, the likeliest first, however far off or long past."""
    text = phrase(typed)
    if stamp := _STAMP.fullmatch(text):
        return [Reading(int(stamp[1]))]
    if len(text) > LONGEST:
        return []
    text, zones = date_words.plainer(text), [zone]
    if (named := _ZONE.fullmatch(text)) and (own := zone_search.named_after_a_time(named[2], now)):
        text, zones = named[1], own
    by_clock = (found for each in zones for found in _by_the_clock(text, now, each))
    waits, times = _waits(text, now), list({found.moment: found for found in by_clock}.values())
    # "2h" is a wait, and "19ч" or "at 7h" a time of day. "18h" and "2 часа" may be either.
    if waits and re.fullmatch(r"(\d|1[0-2]) ?h", text):
        return waits
    if times and re.match(r"(1[3-9]|2[0-3]) ?(ч|г|h\d)|(at|в|об?) ", text):
        return times
    unlikely = any(wait.guessed or wait.moment > now + 12 * 3600 for wait in waits)
    return [*times, *waits] if unlikely else [*waits, *times]


def choices(found: list[Reading], now: float) -> list[Reading]:
    """Those that could be a start. If one is too far off, the rest may not be what was meant."""
    if not found:
        raise Refused(TournamentRefusal.BAD_TIME)
    latest = now + timedelta(MOST_DAYS).total_seconds()
    doubtful = any(reading.moment > latest and reading.guessed for reading in found)
    kept = [r._replace(guessed=r.guessed or doubtful) for r in found if now < r.moment <= latest]
    if not kept:
        raise Refused(TournamentRefusal.FAR_TIME, days=MOST_DAYS)
    return kept


def _waits(text: str, now: float) -> list[Reading]:
    no_unit = re.fullmatch(r"(?:in |через )?(\d{1,3})", text)
    wait = timedelta(minutes=int(no_unit[1])) if no_unit else date_words.wait(text)
    return [] if wait is None else [Reading(now + wait.total_seconds(), guessed=bool(no_unit))]


def _by_the_clock(text: str, now: float, zone: str) -> list[Reading]:
    today, part = local(now, zone).date(), _PART_OF_DAY.search(text)
    # "Next Friday" is this week's to some people.
    text, vague = _NEXT.subn("", _PART_OF_DAY.sub("", text).strip())
    found: list[Reading] = []

    def add(day: date, hour: int, minute: int, *, guessed: bool) -> None:
        wall = datetime.combine(day, time(), zone_of(zone)) + timedelta(hours=hour, minutes=minute)
        for fold in (0, 1):  # An hour comes twice on the night that the clocks go back.
            found.append(Reading(wall.replace(fold=fold).timestamp(), zone, guessed))

    for clock in _CLOCK.finditer(text):
        rest = text[: clock.start()] + text[clock.end("all") :]
        rest = re.sub(r"\b(at|on|в|во|о|об)\b|[,@]", " ", rest).strip(" .")
        days, minute = date_words.days(rest, today), int(clock["minute"] or 0)
        unsure = bool(vague) or (len(days) > 1 and "/" in rest)
        iso = bool(re.search(r"\d{4}-", rest))
        for hour in _hours(clock, part and part.lastgroup, iso=iso):
            if not rest:
                passed = (hour % 24, minute) <= local(now, zone).timetuple()[3:5]
                add(today + timedelta(passed), hour % 24, minute, guessed=False)
            for day in days:
                add(day, hour, minute, guessed=unsure)
                if part and part["night"] and hour < 6:  # Friday night runs on into Saturday.
                    add(day + timedelta(1), hour, minute, guessed=unsure)
    # Soonest first, but hardly anyone starts a tournament before nine in the morning.
    found.sort(key=lambda reading: (local(reading.moment, zone).hour < 9, reading.moment))
    if not found or date_words.DAY_AND_MONTH.fullmatch(text):
        for day in date_words.days(text, today):
            for hour in MORNING if part and part["am"] else EVENING:
                add(day, hour, 0, guessed=True)
    return found


def _hours(clock: re.Match[str], part_of_day: str | None, *, iso: bool) -> list[int]:
    hour, half = int(clock["hour"]), clock["half"]
    if half:
        return [hour % 12 + (0 if half.startswith("a") else 12)] if 1 <= hour <= 12 else []
    if not 1 <= hour <= 12:
        return [hour] if hour < 24 or clock["all"] == "24:00" else []
    if part_of_day == "night":
        return [hour % 12 if hour % 12 < 6 else hour + 12]
    if part_of_day == "pm":
        return [12, 24] if hour == 12 else [hour + 12]
    settled = part_of_day == "am" or hour == 12 or clock["hour"].startswith("0") or iso
    return [hour] if settled else [hour, hour + 12]
