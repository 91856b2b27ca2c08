"""Whatever a tournament does without a tap: starting, dealing, reading results, and ending."""

import asyncio
import contextlib
from dataclasses import replace

from bot.core import Core
from bot.features.tournaments import attendance, deadlines, matches, rounds
from bot.features.tournaments.mode import tournament_of
from bot.features.tournaments.registry import TournamentRegistry
from bot.features.tournaments.reminders import TournamentReminders
from bot.features.tournaments.tournament import Tournament
from bot.tables.alarms import Alarms, CatchUp
from bot.tables.errors import Refused
from bot.tables.table import Table

RETRY = 15.0
"""Seconds after which work that failed, or that an outage held back, is tried again."""


class Scheduler:
    """Watches the tournaments and all tables, and keeps one alarm set for each tournament.

    A table and its tournament are committed apart. Nothing is handed from one to the other:
    `_advance` compares the two as they are, so it is the same after a crash as after a result.
    """

    def __init__(self, core: Core, tournaments: TournamentRegistry) -> None:
        self._core, self._clock, self._tournaments = core, core.clock, tournaments
        self._alarms, self._work = Alarms(core.clock), CatchUp(core.clock, self._catch_up)
        self._reminders = TournamentReminders(core, tournaments)
        self._owed: dict[str, list[float]] = {}
        """The seconds that each outage has taken, until they have been given back."""
        self._awaited: dict[str, set[int]] = {}
        """The people who hold up a deal, for each tournament that has any."""
        self._heard: dict[str, tuple[str, int, int | None]] = {}
        """What each table was last seen with, so that a mere move wakes nothing."""

    async def start(self) -> None:
        """Not before the tables are back: one that is not there is taken for lost."""
        self._tournaments.watchers.append(self)
        self._core.registry.watchers.append(self)
        self._core.outages.on_return.append(self.wake_all)
        self._core.outages.on_time_lost.append(self._time_lost)
        self.wake_all()

    def needs(self, table: Table) -> bool:
        """Its result has yet to be committed here, so it must not be cleared away."""
        tournament = self._tournaments.by_id.get(tournament_of(table) or "")
        under_way = tournament.matches if tournament and not tournament.over else ()
        return any(match.table_id == table.id and not match.scores for match in under_way)

    def changed(self, value: Table | Tournament) -> None:
        if isinstance(value, Tournament):
            self._wake(value.id)
            return
        if tournament_id := tournament_of(value):
            news = value.phase, len(value.people), value.reminded
            if self._heard.get(value.id) != news:
                self._heard[value.id] = news
                self._wake(tournament_id)
        for tournament_id, awaited in self._awaited.items():
            if any(seat.user_id in awaited for seat in value.seats):
                self._wake(tournament_id)

    def cleared(self, key: str) -> None:
        self._alarms.cancel(key)
        self._heard.pop(key, None)
        self._owed.pop(key, None)
        self._reminders.cleared(key)

    def arrived(self, tournament_id: str, user_id: int) -> None:
        """A person's panel has a new token."""
        if user_id in self._awaited.get(tournament_id, ()):
            self._wake(tournament_id)

    def wake_all(self) -> None:
        for tournament_id in self._tournaments.by_id:
            self._wake(tournament_id)

    def _wake(self, tournament_id: str) -> None:
        self._work.wake(tournament_id)
        self._reminders.wake(tournament_id)

    def _time_lost(self, link: int, seconds: float) -> None:
        for tournament in self._tournaments.live():
            if tournament.rounds and link in self._core.outages.links_to(tournament.place.guild_id):
                self._owed.setdefault(tournament.id, []).append(seconds)
                self._wake(tournament.id)

    async def _catch_up(self, key: str) -> None:
        if key not in self._tournaments.by_id:
            return
        with self._alarms.retrying(key, RETRY, lambda: self._wake(key)):
            seen, outages = self._tournaments.get(key), self._core.outages
            if due := self._until_due(seen) <= 0:
                await outages.confirm(outages.links_to(seen.place.guild_id))
            async with self._tournaments.lock(key):
                before = await self._give_back_time(self._tournaments.get(key))
                online = attendance.online(self._core, before)
                due = due and online and self._until_due(before) <= 0
                if (after := await self._advance(before, online, due)) is not before:
                    await self._tournaments.commit(before, after)
                elif online:
                    wait = self._until_due(before)
                    # Still overdue: somebody sat down elsewhere just as their table was dealt.
                    self._alarms.set(key, 1 if due else wait, lambda: self._wake(key))
            if due and before.over:
                await self._tournaments.clear(key)

    def _until_due(self, tournament: Tournament) -> float:
        if tournament.playing_out:  # Its last game's end wakes it.
            return deadlines.KEPT
        return deadlines.next_due(tournament, self._core.pace, self._clock.skew) - self._clock.now()

    async def _advance(self, tournament: Tournament, online: bool, due: bool) -> Tournament:
        """Each commit wakes it again, so one step is enough."""
        await matches.tidy(self._core, tournament)
        if tournament.over:
            self._awaited.pop(tournament.id, None)
            tables = (self._core.registry.tables.get(m.table_id) for m in tournament.matches)
            if tournament.playing_out and not any(t and t.phase == "playing" for t in tables):
                return replace(tournament, playing_out=False, since=self._clock.now())
        # This also covers an entry that crossed with the ban, and a kill just after the ban.
        elif attendance.banned(self._core, tournament):
            return attendance.without_banned(self._core, tournament)
        elif tournament.phase == "playing":
            return await self._play(tournament, online, due)
        elif due and tournament.phase == "lobby":
            return rounds.start_on_time(tournament, self._clock.now(), self._clock.wall())
        elif due:
            # Seating 128 people who have met before can take a tenth of a second.
            return await asyncio.to_thread(rounds.next_round, tournament, self._clock.now())
        return tournament

    async def _play(self, tournament: Tournament, online: bool, due: bool) -> Tournament:
        core, now = self._core, self._clock.now()
        overdue = due and now >= deadlines.round_ends(tournament)
        last_call = due and now >= deadlines.call_ends(tournament)
        # All of them meanwhile, so that nobody's arrival is missed while a deal is committed.
        self._awaited[tournament.id] = set(tournament.numbers)
        for index, match in enumerate(tournament.matches):
            if match.scores:
                continue
            if match.dealt or match.table_id in core.registry.tables:
                tournament = await matches.hear(core, tournament, index, overdue=overdue)
                continue
            missing = attendance.missing(core, tournament, match)
            if online and (last_call or not missing):
                with contextlib.suppress(Refused):  # Their other table's news brings another try.
                    tournament = await matches.deal(core, tournament, index, missing)
        waiting = (n for match in tournament.matches if match.waiting for n in match.players)
        if awaited := {tournament.entrants[number].user_id or 0 for number in waiting}:
            self._awaited[tournament.id] = awaited
        else:
            del self._awaited[tournament.id]
        decided = all(match.scores for match in tournament.matches)
        return rounds.end_round(tournament, now) if decided else tournament

    async def _give_back_time(self, tournament: Tournament) -> Tournament:
        while not tournament.over and (owed := self._owed.get(tournament.id)):
            later = replace(tournament, since=min(self._clock.now(), tournament.since + owed[0]))
            tournament = await self._tournaments.commit(tournament, later)
            del owed[0]
        return tournament
