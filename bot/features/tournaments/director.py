"""All tournaments, the one way to change any of them, and what they do by themselves."""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from bot.features.tournaments import deadlines, entries, rounds
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.matches import Referee
from bot.features.tournaments.mode import event_of
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.tournament import Event, Match
from bot.tables.clock import Clock
from bot.tables.errors import Refused, StoreError
from bot.tables.outages import Outages
from bot.tables.table import Table
from bot.tables.timing import Pace

log = logging.getLogger(__name__)

PER_SERVER, PER_ORGANISER = 5, 3
RETRY = 15.0
"""Seconds after which work that failed, or that an outage held back, is tried again."""


class EventWatcher(Protocol):
    """Told after each commit, and whenever those who are waited for may have changed."""

    def event_changed(self, event: Event) -> None: ...

    def event_cleared(self, event_id: str) -> None: ...


class Director:
    """Holds the tournaments, and keeps one alarm set for each.

    A table and its tournament are committed apart. Nothing is handed from one to the other:
    `_advance` compares the two as they are, so it is the same after a crash as after a result.
    """

    def __init__(
        self, store: TournamentStore, referee: Referee, clock: Clock, outages: Outages, pace: Pace
    ) -> None:
        self.events: dict[str, Event] = {}
        self.watchers: list[EventWatcher] = []
        self.referee, self.pace = referee, pace
        self.has_panel: Callable[[str, int], bool] = lambda event_id, user_id: True
        """Whether a person would see their cards if they were dealt now."""
        self._store, self._clock, self._outages = store, clock, outages
        self._locks: dict[str, asyncio.Lock] = {}
        self._opening = asyncio.Lock()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._queued: set[str] = set()
        self._owed: dict[str, float] = {}
        """Seconds that outages have taken, and that have yet to be given back."""
        self._awaited: dict[str, set[int]] = {}
        """The people who hold up a deal, for each tournament that has any."""
        self._heard: dict[str, tuple[str, int]] = {}
        """The phase and the number of people that each table was last seen with."""
        outages.on_return.append(self.wake_all)
        outages.on_time_lost.append(self._time_lost)

    async def load(self) -> None:
        for event in await self._store.load():
            self.events[event.id], self._locks[event.id] = event, asyncio.Lock()

    def event(self, event_id: str) -> Event:
        if event_id not in self.events:
            raise Refused(TournamentRefusal.GONE)
        return self.events[event_id]

    def live(self) -> list[Event]:
        return [event for event in self.events.values() if not event.over]

    def in_channel(self, channel_id: int) -> Event | None:
        return next((e for e in self.live() if e.place.channel_id == channel_id), None)

    def online(self, event: Event) -> bool:
        """Nothing falls due, and nobody is called, while people's taps cannot arrive."""
        return self._outages.links_to(event.place.guild_id) <= self._outages.links_up()

    def missing(self, event: Event, match: Match) -> list[int]:
        """The entrants whom an undealt table is waiting for."""
        return [
            number
            for number in match.players
            if (user_id := event.entrants[number].user_id) and number in event.active
            if self.referee.is_busy(user_id) or not self.has_panel(event.id, user_id)
        ]

    async def add(self, event: Event) -> None:
        async with self._opening:
            if self.in_channel(event.place.channel_id):
                raise Refused(TournamentRefusal.CHANNEL_TAKEN)
            servers = Counter(other.place.guild_id for other in self.live())
            if event.place.guild_id and servers[event.place.guild_id] >= PER_SERVER:
                raise Refused(TournamentRefusal.SERVER_FULL, most=PER_SERVER)
            if sum(other.organiser == event.organiser for other in self.live()) >= PER_ORGANISER:
                raise Refused(TournamentRefusal.TOO_MANY, most=PER_ORGANISER)
            await self._commit(event)
            self._locks[event.id] = asyncio.Lock()
        self.wake(event.id)

    async def change(self, event_id: str, transition: Callable[[Event], Event]) -> Event:
        """Apply `transition` to the tournament as it is once its earlier changes are done."""
        async with self._locks.get(event_id) or asyncio.Lock():
            event = await self._commit(transition(self.event(event_id)))
        self.wake(event_id)
        return event

    async def forget(self, user_id: int) -> None:
        for event in [e for e in self.events.values() if user_id in e.numbers]:
            with contextlib.suppress(Refused):
                await self.change(event.id, lambda e: entries.erase(e, user_id))

    async def lose_channels(self, gone: Callable[[Event], bool]) -> None:
        for event in [e for e in self.events.values() if not e.lost and gone(e)]:
            with contextlib.suppress(Refused, StoreError):  # Its next edit finds out again.
                await self.change(event.id, lambda e: rounds.lose_channel(e, self._clock.now()))

    def needs(self, table: Table) -> bool:
        """Its result has yet to be committed here, so it must not be cleared away."""
        event = self.events.get(event_of(table) or "")
        matches = event.matches if event and not event.over else ()
        return any(match.table_id == table.id and not match.scores for match in matches)

    def changed(self, table: Table) -> None:
        event_id = event_of(table)
        if event_id and self._heard.get(table.id) != (news := (table.phase, len(table.people))):
            self._heard[table.id] = news
            self.wake(event_id)
        for event_id, awaited in self._awaited.items():
            if any(seat.user_id in awaited for seat in table.seats):
                self.wake(event_id)

    def cleared(self, table_id: str) -> None:
        self._heard.pop(table_id, None)

    def arrived(self, event_id: str, user_id: int) -> None:
        """A person's panel has a new token."""
        if user_id in self._awaited.get(event_id, ()):
            self.wake(event_id)

    def wake_all(self) -> None:
        for event_id in self.events:
            self.wake(event_id)

    def wake(self, event_id: str) -> None:
        if event_id in self.events and event_id not in self._queued:
            self._queued.add(event_id)
            self._clock.tasks.spawn(self._work(event_id))

    def _time_lost(self, link: int, seconds: float) -> None:
        for event in self.live():
            if event.rounds and link in self._outages.links_to(event.place.guild_id):
                self._owed[event.id] = self._owed.get(event.id, 0) + seconds
                self.wake(event.id)

    async def _work(self, event_id: str) -> None:
        async with self._locks.get(event_id) or asyncio.Lock():
            self._queued.discard(event_id)
            if event_id not in self.events:
                return
            # Success replaces this timer. Anything else, a bug included, gets another try.
            self._set_timer(event_id, RETRY)
            with contextlib.suppress(Refused, StoreError):
                await self._advance(self.events[event_id])

    async def _advance(self, event: Event) -> None:
        event = await self._give_back_time(event)
        await self.referee.tidy(event)
        now = self._clock.now()
        online = self.online(event)
        due = online and now >= deadlines.next_due(event, self.pace, self._clock.skew)
        before = event
        if event.phase == "playing":
            event = await self._play(event, online)
        elif due and event.phase == "lobby":
            event = rounds.start_on_time(event, now, self._clock.wall())
        elif due and event.phase == "break":
            # Seating 128 people who have met before can take a tenth of a second.
            event = await asyncio.to_thread(rounds.next_round, event, now)
        elif due:
            await self._clear(event.id)
            return
        await self._commit(event)
        if event.phase != before.phase:
            self.wake(event.id)
        elif online:
            wait = deadlines.next_due(event, self.pace, self._clock.skew) - self._clock.now()
            # Still overdue: somebody sat down elsewhere just as their table was being dealt.
            self._set_timer(event.id, 1 if due and wait <= 0 else wait)
        if event is before:
            self._tell(lambda watcher: watcher.event_changed(event))

    async def _play(self, event: Event, online: bool) -> Event:
        now = self._clock.now()
        overdue = online and now >= deadlines.round_ends(event)
        last_call = now >= deadlines.call_ends(event)
        # All of them meanwhile, so that nobody's arrival is missed while a deal is committed.
        self._awaited[event.id] = set(event.numbers)
        for index, match in enumerate(event.matches):
            if match.scores:
                continue
            if match.dealt or self.referee.has_table(match):
                event = await self.referee.hear(event, index, overdue=overdue)
            elif online and (not (missing := self.missing(event, match)) or last_call):
                with contextlib.suppress(Refused):  # Their other table's news brings another try.
                    event = await self.referee.deal(event, index, missing)
        waiting = (n for match in event.matches if match.waiting for n in match.players)
        if awaited := {event.entrants[number].user_id or 0 for number in waiting}:
            self._awaited[event.id] = awaited
        else:
            del self._awaited[event.id]
        return rounds.end_round(event, now) if all(m.scores for m in event.matches) else event

    async def _give_back_time(self, event: Event) -> Event:
        if not (owed := self._owed.pop(event.id, 0)) or event.over:
            return event
        try:
            since = min(self._clock.now(), event.since + owed)
            return await self._commit(replace(event, since=since))
        except StoreError:
            self._owed[event.id] = self._owed.get(event.id, 0) + owed
            raise

    async def _commit(self, event: Event) -> Event:
        if event is not (before := self.events.get(event.id)):
            await self._store.save(event)
            self.events[event.id] = event
            if before is None or before.phase != event.phase:
                figures = len(event.active), len(event.rounds), event.phase
                log.info("Tournament %s (players: %d, round %d): %s.", event.id, *figures)
            if event.over:
                self._awaited.pop(event.id, None)
            self._tell(lambda watcher: watcher.event_changed(event))
        return event

    async def _clear(self, event_id: str) -> None:
        await self._store.delete(event_id)
        self._timers.pop(event_id).cancel()
        del self.events[event_id], self._locks[event_id]
        self._tell(lambda watcher: watcher.event_cleared(event_id))

    def _set_timer(self, event_id: str, seconds: float) -> None:
        if timer := self._timers.get(event_id):
            timer.cancel()
        self._timers[event_id] = self._clock.after(seconds, lambda: self.wake(event_id))

    def _tell(self, news: Callable[[EventWatcher], None]) -> None:
        for watcher in self.watchers:
            try:
                news(watcher)
            except Exception:
                log.exception("%s failed on a tournament", type(watcher).__name__)
