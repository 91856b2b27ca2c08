"""The ways to get a seat: open a table, join one, use a room code, or be matched."""

import asyncio
import contextlib
import random
import secrets
from collections.abc import Iterator
from dataclasses import replace

from bot.ai import Level
from bot.engine import Rules
from bot.tables import career, codes, limits, playing, seating, timing
from bot.tables.clock import Clock
from bot.tables.hall import Hall
from bot.tables.refusals import Refused, Why
from bot.tables.table import Kind, Person, Place, Speed, Table


class Doors:
    def __init__(self, hall: Hall, clock: Clock, rng: random.Random) -> None:
        self._hall, self._clock, self._rng = hall, clock, rng
        self._wrong_codes = limits.Allowance(
            limits.WRONG_CODES, limits.WRONG_CODE_SECONDS, clock.now
        )
        self._matching = asyncio.Lock()
        self._opening: list[Table] = []

    async def open_lobby(
        self,
        person: Person,
        kind: Kind,
        rules: Rules,
        speed: Speed,
        *,
        place: Place | None = None,
        computers: int = 0,
        level: Level = "normal",
    ) -> Table:
        if computers >= rules.max_players:
            raise Refused(Why.DECK_TOO_SMALL)
        table = replace(self._new_table(person, kind, rules), speed=speed, level=level, place=place)
        for _ in range(computers):
            table = seating.add_computer(table, level)
        await self._get_up(person)
        if place:
            self._check_limits(place)
        if kind == "room":
            table = replace(table, code=self._unused_code())
        self._opening.append(table)
        try:
            return await self._hall.add(table)
        finally:
            self._opening.remove(table)

    async def open_rung(self, person: Person, rung: int) -> Table:
        await self._get_up(person)
        table = self._new_table(person, "career", Rules())
        return await self._hall.add(career.deal_rung(table, rung, self._rng))

    async def open_practice(self, person: Person, level: Level) -> Table:
        """A private game against one computer, dealt at once."""
        await self._get_up(person)
        table = seating.add_computer(self._new_table(person, "solo", Rules()), level)
        return await self._hall.add(seating.deal(table, self._rng))

    async def join(self, table_id: str, person: Person) -> Table:
        # A trial run, so that a refusal does not cost them the finished table they are at.
        seating.join(self._hall.table(table_id), person)
        await self._get_up(person)
        return await self._hall.change(table_id, lambda table: seating.join(table, person))

    def find_room(self, person: Person, typed: str) -> Table:
        if self._wrong_codes.spent(person.id):
            raise Refused(Why.TOO_MANY_CODES)
        code = codes.read_code(typed)
        for table in self._hall.tables.values():
            if table.code == code and table.phase != "closed":
                return table
        self._wrong_codes.use(person.id)
        raise Refused(Why.WRONG_CODE)

    async def find_match(self, person: Person, rules: Rules) -> Table:
        """Deal against whoever waits for the same rules, or wait. The queue is just lobbies."""
        await self._get_up(person)
        # One seeker at a time, or two who come together would each wait for the other.
        async with self._matching:
            if self._hall.table_of(person.id):
                raise Refused(Why.SEATED_ELSEWHERE)
            for waiting in [t for t in self._hall.tables.values() if self._awaits(t, rules)]:
                with contextlib.suppress(Refused):  # They have just given up waiting.
                    return await self._hall.change(
                        waiting.id, lambda t: seating.deal(seating.join(t, person), self._rng)
                    )
            return await self._hall.add(self._new_table(person, "quick", rules))

    def _awaits(self, table: Table, rules: Rules) -> bool:
        waiting = table.kind == "quick" and table.phase == "lobby" and table.rules == rules
        return waiting and timing.lobby_deadline(table) > self._clock.now()

    async def _get_up(self, person: Person) -> None:
        """A finished table holds nobody back, nor does a career level not yet begun."""

        def leave_if_finished(table: Table) -> Table:
            if table.in_use and not table.unbegun:
                raise Refused(Why.SEATED_ELSEWHERE)
            return playing.get_up(table, person.id, self._rng)

        if table := self._hall.table_of(person.id):
            await self._hall.change(table.id, leave_if_finished)

    def _new_table(self, person: Person, kind: Kind, rules: Rules) -> Table:
        # Random ids: a button from before a restored backup can never name a later table.
        seats = (seating.seat_for(person),)
        return Table(secrets.token_hex(6), kind, person.id, rules, seats, self._clock.now())

    def _known_tables(self) -> Iterator[Table]:
        yield from self._hall.tables.values()
        yield from self._opening

    def _check_limits(self, place: Place) -> None:
        places = [table.place for table in self._known_tables() if table.place and table.in_use]
        if sum(p.channel_id == place.channel_id for p in places) >= limits.TABLES_PER_CHANNEL:
            raise Refused(Why.CHANNEL_FULL)
        in_server = sum(p.guild_id == place.guild_id for p in places)
        if place.guild_id and in_server >= limits.TABLES_PER_SERVER:
            raise Refused(Why.SERVER_FULL)

    def _unused_code(self) -> str:
        used = {table.code for table in self._known_tables()}
        return next(code for code in iter(codes.new_code, None) if code not in used)
