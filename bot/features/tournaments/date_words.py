"""Days and waits in English, Russian and Ukrainian, as dateparser reads them.

It drops what it does not expect, such as the 7 of "tomorrow at 7", so each reading is checked.
"""

import re
import threading
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from bot.i18n import LANGUAGES

DAY_AND_MONTH = re.compile(r"(?<![\d./-])(\d\d?)([./])(\d\d?)(?:\2(\d\d|\d{4}))?(?![\d/-])")
_REWRITES = (
    (r"half an hour", "30 minutes"),
    (r"(?:an|one|1) hour and a half", "90 minutes"),
    (r"\btmrw?\b", "tomorrow"),
    (r"\btonight\b", "today night"),
    (r"\bthis (?=morning|afternoon|evening)", "today "),
    (r"\b(?:12 )?(?:noon|midday|полдень|полудень|опівдні)\b", "12:00"),
    (r"\b(?:12 )?(?:midnight|полночь|північ|опівночі)\b", "00:00 night"),
    (r"\bпо (?:мск|москве|московскому времени)$", "мск"),
    (r"\b(?:по киеву|за києвом|за київським часом)$", "kyiv"),
    (r"\b(?:у|на|эт[оу]\w*|цю|цієї|цей|цього) | time$", ""),
    (r"^за (?!чверть)", "через "),
    (r"через (годину|хвилину)", r"через 1 \1"),
    (r"\b(\d{1,3}) ?г(?:од)?\b", r"\1 годин"),
    (r"(\d) ?м\b", r"\1 мин"),
)
"""Into words that it knows."""
_WORD = re.compile(r"\b[^\W\d][\w'’]{2,}")
_ANY_DAY, _ANOTHER = datetime(2020, 1, 1), datetime(2020, 2, 2, 2, 2)
_PARSING = threading.Lock()


class _Parsed(NamedTuple):
    moment: datetime
    period: str | None
    parts: frozenset[str]


def plainer(text: str) -> str:
    for pattern, known in _REWRITES:
        text = re.sub(pattern, known, text)
    return _WORD.sub(_as_digits, text)


def wait(text: str) -> timedelta | None:
    text = re.sub(r"(?<=\d) ?(h[a-z]*) ?(\d\d)$", r"\1 \2m", text)
    text = re.sub(r"(?<=[\d ])(ч(?:ас[аов]*)?) ?(\d\d)$", r"\1 \2 мин", text)
    # It would drop a number that has no unit, and add 19 hours to "tomorrow".
    if text[-1:].isdigit() or any(_dates(word, _ANY_DAY.date()) for word in _WORD.findall(text)):
        return None
    first, second = _parse(text, _ANY_DAY), _parse(text, _ANOTHER)
    if not first or not second or first.period != "time":
        return None
    # Only a wait comes out the same from two different moments.
    length = first.moment - _ANY_DAY
    return length if length == second.moment - _ANOTHER else None


def days(text: str, today: date) -> list[date]:
    """Those that it could mean, if it names a day and nothing else."""
    if not (numeric := DAY_AND_MONTH.search(text)):
        return _dates(text, today)
    first, mark, second, year = numeric.groups()
    # Only with slashes does anyone put the month first.
    orders = {(first, second), (second, first)} if mark == "/" else {(first, second)}
    return [
        found
        for day, month in sorted(orders)
        if 1 <= int(month) <= 12 and 1 <= int(day) <= 31
        for slashed in ["/".join(filter(None, [day, month, year]))]
        for found in _dates(text.replace(numeric[0], slashed), today)
    ]


def _dates(text: str, today: date) -> list[date]:
    base = datetime.combine(today, time())
    coming = _parse(text, base)
    if not coming or coming.period != "day" or coming.parts - {"year"} != {"month", "day"}:
        return []
    used_numbers = "year" not in coming.parts or re.search(r"\d{4}|/|in |через", text)
    if re.search(r"\d", text) and not used_numbers:  # As in "tomorrow 30".
        return []
    year = timedelta(365)  # Further off is no different, and the year 1 would overflow.
    day = min(max(coming.moment.date(), today - year), today + year)
    # Asked for the future, it takes today's name or date for the next one.
    current = _parse(text, base, "current_period")
    if day != today and current and current.moment == base:
        return [today, day] if day - today == timedelta(weeks=1) else [today]
    return [day]


def _as_digits(word: re.Match[str]) -> str:
    """It takes a number alone, such as "seven", for a day of the month."""
    read = _parse(word[0], _ANY_DAY)
    return str(read.moment.day) if read and read.parts == {"day"} else word[0]


def _parse(
    text: str, base: datetime, prefer: Literal["future", "current_period"] = "future"
) -> _Parsed | None:
    with _PARSING:
        from dateparser.date import DateDataParser  # Slow, and most days nobody needs it.

        parser = DateDataParser(
            languages=list(LANGUAGES),
            settings={
                "RELATIVE_BASE": base,
                "PREFER_DATES_FROM": prefer,
                "DATE_ORDER": "DMY",
                "PARSERS": ["relative-time", "absolute-time"],
                "RETURN_TIME_AS_PERIOD": True,
                "RETURN_AS_TIMEZONE_AWARE": False,
                "TIMEZONE": "UTC",
            },
        )
        read = parser.get_date_data(text)
    return _Parsed(read.date_obj, read.period, frozenset(read.parts)) if read.date_obj else None
