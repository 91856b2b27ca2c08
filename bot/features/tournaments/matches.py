"""Brings a round's tables into line with their tournament, and reads their results."""

import contextlib
from dataclasses import replace

from bot.features.tournaments import entries, rounds, scoring, sealing
from bot.features.tournaments.mode import TournamentMode
from bot.features.tournaments.tournament import Event, Match
from bot.records import deals
from bot.records.deals import Shuffler
from bot.tables import dealing, endings
from bot.tables.admission import Admission
from bot.tables.clock import Clock
from bot.tables.errors import Refused
from bot.tables.matchmaker import Matchmaker
from bot.tables.registry import Registry
from bot.tables.seat import Person, Seat
from bot.tables.table import Table


class Referee:
    """Each method looks at what is there and does what is missing, so a crash can repeat it."""

    def __init__(
        self,
        registry: Registry,
        matchmaker: Matchmaker,
        clock: Clock,
        shuffler: Shuffler,
        admission: Admission,
    ) -> None:
        self._registry, self._matchmaker = registry, matchmaker
        self._admission = admission
        self._clock, self._shuffler = clock, shuffler

    def new_seed(self) -> str:
        return self._shuffler.new_secret()

    async def require_welcome(self, event: Event, person: Person) -> None:
        await self._admission.require(person.id, event.place.guild_id)

    def is_busy(self, user_id: int) -> bool:
        """They are in a game that it would cost them something to leave."""
        table = self._registry.table_of(user_id)
        return table is not None and _holds(table, user_id)

    async def deal(self, event: Event, index: int, missing: list[int]) -> Event:
        """Without the `missing`. Raises Refused if someone has just sat down elsewhere."""
        match = event.matches[index]
        for number in match.players:
            if (entrant := event.entrants[number]).user_id and entrant.status == "in":
                try:
                    await self.require_welcome(event, entrant.person)
                except Refused:
                    event = entries.remove(event, entrant.user_id)
        here = [n for n in match.players if n in event.active and n not in missing]
        event = rounds.note_absent(event, index, (n for n in match.players if n not in here))
        if len(here) < 2:
            return rounds.decide(event, index, scoring.without_a_game(event.matches[index]))
        entrants = [event.entrants[number] for number in here]
        for entrant in entrants:
            if entrant.user_id:
                await self._get_up(entrant.person)
        seats = tuple(Seat(e.name, e.user_id, e.level, e.guild_id) for e in entrants)
        table, salt = self._empty_table(event, match.table_id), sealing.salt_of(event, index)
        table = replace(table, seats=seats, secret=deals.secret_of(event.seed, salt))
        await self._registry.add(dealing.deal(table, self._shuffler.salted(salt)))
        return event.with_match(index, dealt=True)

    async def hear(self, event: Event, index: int, *, overdue: bool) -> Event:
        """Note what has happened at a table that was dealt."""
        match = event.matches[index]
        if match.table_id not in self._registry.tables:  # It could not be loaded.
            return rounds.decide(event, index, scoring.without_a_game(match))
        if not match.dealt:
            event = event.with_match(index, dealt=True)
        with contextlib.suppress(Refused):  # It has closed.
            await self._registry.change(match.table_id, lambda t: _in_line(t, event, overdue))
        table = self._registry.tables[match.table_id]
        for seat in table.seats:
            if seat.excused == "barred" and seat.user_id and event.status_of(seat.user_id) == "in":
                event = entries.remove(event, seat.user_id)
        event = rounds.note_absent(event, index, scoring.absentees(event, match, table))
        if table.phase == "playing":
            return event
        event = event.with_match(index, moved=scoring.movers(event, match, table))
        return rounds.decide(event, index, *scoring.from_game(event, event.matches[index], table))

    def has_table(self, match: Match) -> bool:
        return match.table_id in self._registry.tables

    async def tidy(self, event: Event) -> None:
        """Close the tables of the round before, and at the end all that are left."""
        for matches in event.rounds[-2 : None if event.over else -1]:
            for match in filter(self.has_table, matches):
                with contextlib.suppress(Refused):
                    await self._registry.change(
                        match.table_id,
                        lambda t: endings.close(_in_line(t, event, overdue=False), "stopped"),
                    )

    async def _get_up(self, person: Person) -> None:
        """Even from a lobby, which costs nothing to leave. Raises Refused."""
        table = self._registry.table_of(person.id)
        if table and table.phase == "lobby":
            await self._registry.change(
                table.id, lambda t: endings.leave(t, person.id) if t.phase == "lobby" else t
            )
        await self._matchmaker.get_up(person)

    def _empty_table(self, event: Event, table_id: str) -> Table:
        mode, terms = TournamentMode(event.id, event.place), event.terms
        return Table(table_id, mode, None, terms.rules, (), self._clock.now(), terms.speed)


def _holds(table: Table, user_id: int) -> bool:
    playing = table.phase == "playing" and user_id in table.people
    return playing and not table.mode.free_to_drop(table)


def _in_line(table: Table, event: Event, overdue: bool) -> Table:
    """Without those who have left the tournament, and stopped if its time is up."""
    for user_id in table.people:
        status = event.status_of(user_id) if table.phase != "closed" else "in"
        if status == "removed":
            table = endings.expel(table, user_id)
        elif status in (None, "withdrawn"):
            table = endings.leave(table, user_id, accepts_loss=True)
    return endings.close(table, "stopped") if overdue and table.phase == "playing" else table
