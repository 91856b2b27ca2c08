"""Keeping barred people out of tournaments."""

import contextlib

from bot.features.tournaments import entries
from bot.features.tournaments.director import Director
from bot.features.tournaments.tournament import Event
from bot.tables.admission import Admission
from bot.tables.clock import Clock
from bot.tables.errors import Refused, StoreError


def has_part(event: Event, user_id: int) -> bool:
    """They organise it, or could still win it."""
    if event.over or event.status_of(user_id) in (None, "removed"):
        return False
    placed = event.numbers[user_id] in event.listed and event.status_of(user_id) != "out"
    return placed or user_id == event.organiser


class EventBars:
    """Watching also covers an entry that crossed with the bar, and a kill just after the bar."""

    def __init__(self, director: Director, bars: Admission, clock: Clock) -> None:
        self._director, self._bars, self._clock = director, bars, clock

    def event_changed(self, event: Event) -> None:
        if self._unwelcome(event):
            self._clock.tasks.spawn(self._clear(event.id))

    def event_cleared(self, event_id: str) -> None:
        pass

    async def clear_all(self) -> None:
        for event in list(filter(self._unwelcome, self._director.live())):
            await self._clear(event.id)

    def _unwelcome(self, event: Event) -> list[int]:
        return [
            user_id
            for user_id in event.numbers
            if self._bars.is_banned(user_id, event.place.guild_id) and has_part(event, user_id)
        ]

    async def _clear(self, event_id: str) -> None:
        def remove(event: Event) -> Event:
            for user_id in self._unwelcome(event):
                event = entries.remove(event, user_id)
            return event

        with contextlib.suppress(Refused, StoreError):  # Its next change tries again.
            await self._director.change(event_id, remove)
