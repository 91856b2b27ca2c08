"""What a person has chosen, and what they have been sent."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal, NamedTuple

from bot.engine import Outcome
from bot.i18n import ENGLISH
from bot.records.periods import local

Way = Literal["dm", "mention", "none"]
DM = 0
"""A place to send to. Any other is a channel's id."""


class QuietHours(NamedTuple):
    start: int
    end: int
    zone: str

    def around(self, moment: float) -> tuple[float, float] | None:
        """When the quiet hours that hold at this moment begin and end."""
        now = local(moment, self.zone)
        start = now.replace(hour=self.start, minute=0, second=0, microsecond=0, fold=0)
        start -= timedelta(days=now.hour < self.start)
        end = start + timedelta(hours=(self.end - self.start) % 24)
        return (start.timestamp(), end.timestamp()) if moment < end.timestamp() else None


class Choice(NamedTuple):
    way: Way = "dm"
    quiet: QuietHours | None = None

    def quiet_around(self, moment: float) -> tuple[float, float] | None:
        return self.quiet.around(moment) if self.quiet else None

    def places(self, channel_id: int | None) -> list[int]:
        """Where to try, in order, for a table that has this channel."""
        places = [DM, channel_id] if channel_id else [DM]
        return {"dm": places, "mention": places[::-1], "none": []}[self.way]


class Ended(NamedTuple):
    """A game that ended for someone who was not looking. It outlasts its table."""

    table_id: str
    game_number: int
    channel_id: int | None
    outcome: Outcome | None
    out_of_time: bool
    at: float


@dataclass(slots=True)
class Sent:
    """A notification. It is stored before it is sent, so that no kill can make it go twice."""

    channel_id: int
    at: float
    marks: dict[str, float | None]
    """What it tells, each with the deadline that it shows."""
    message_id: int | None = None
    """None too once it is out of reach: what it told stays told."""
    unsure: bool = True
    """Discord has not said whether it got through."""
    unread: bool = True
    """It made a sound, and nothing shows that it has been seen."""


@dataclass(slots=True)
class Reader:
    language: str = ENGLISH
    dm_channel_id: int | None = None
    sent: dict[int, Sent] = field(default_factory=dict)
    """By place."""
    refused: dict[int, float] = field(default_factory=dict)
    """By place, when it may be tried again. It stays until a message gets through there."""

    @property
    def told(self) -> dict[str, int]:
        """The place in which each mark was told."""
        return {mark: place for place, sent in self.sent.items() for mark in sent.marks}
