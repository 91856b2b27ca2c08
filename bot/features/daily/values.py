"""What the screens are told of people's tries."""

from typing import NamedTuple

from bot.features.daily import days
from bot.features.daily.mode import UNFINISHED
from bot.records.managing import Who


class Result(NamedTuple):
    day: int
    score: int
    streak: int
    others: int
    """How many other tries have ended."""
    beaten: int
    level: int


class Entry(NamedTuple):
    """A line of a server's table."""

    place: int
    who: Who
    score: int


class History(NamedTuple):
    """One person's."""

    scores: dict[int, int | None]
    """By day. None while a try goes on."""

    @property
    def finished(self) -> dict[int, int]:
        return {day: n for day, n in self.scores.items() if n is not None and n != UNFINISHED}

    def streak(self, today: int) -> int:
        """Days in a row played to the end, won or lost. Today breaks it only once it is spent."""
        open_still = self.scores.get(today) is None
        return days.run_to(today - 1 if open_still else today, self.finished)

    @property
    def best_streak(self) -> int:
        played = self.finished
        return max((days.run_to(day, played) for day in played if day + 1 not in played), default=0)
