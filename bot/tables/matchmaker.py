"""The ways to get a seat: open a table, join one, use a room code, or be matched."""

import asyncio
import contextlib
import secrets
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from itertools import chain

from bot.ai import Level
from bot.engine import Rules
from bot.records.deals import Shuffler
from bot.records.queries import Records
from bot.records.standings import EVERYWHERE
from bot.tables import dealing, endings, hosting, limits, seating, waits
from bot.tables.clock import Clock
from bot.tables.errors import MustWait, Refusal, Refused, StoreError
from bot.tables.modes import quick, room
from bot.tables.registry import Registry
from bot.tables.seat import Person, Seat, Side
from bot.tables.table import Mode, Table
from bot.tables.terms import Speed

USUAL_RULES = Rules()


class Matchmaker:
    """Finds a person a table, first getting them up from one that no longer holds them."""

    def __init__(
        self, registry: Registry, clock: Clock, shuffler: Shuffler, records: Records
    ) -> None:
        self._records = records
        self._registry, self._clock, self._shuffler = registry, clock, shuffler
        self._wrong_codes = limits.Allowance(
            limits.WRONG_CODES, limits.WRONG_CODE_SECONDS, clock.now
        )
        self._matching = asyncio.Lock()
        self._opening: list[Table] = []
        self.is_full: Callable[[], bool] = lambda: False
        """Whether the process has no room for another table."""
        self.checks: list[Callable[[Person, Table], Awaitable[None]]] = []
        """Each raises Refused for a person who may not open, join or play on at the table."""
        self.avoided: list[Callable[[int], Awaitable[set[int]]]] = []
        """Each gives people whom a quick game must not match with this one."""
        self.on_join: list[Callable[[Table, Person], Awaitable[None]]] = []
        """Each is told of a person who has joined, with the table as it was before."""

    async def open(
        self,
        person: Person,
        mode: Mode,
        rules: Rules = USUAL_RULES,
        speed: Speed = "normal",
        *,
        computers: int = 0,
        level: Level = "normal",
        deal: bool = False,
    ) -> Table:
        """A new table with the person as its host."""
        if self.is_full():
            raise Refused(Refusal.BOT_FULL)
        if computers >= rules.max_players:
            raise Refused(Refusal.DECK_TOO_SMALL)
        person = await self._with_preferences(person, mode)
        # Random ids: a button from before a restored backup can never name a later table.
        table_id, seats = secrets.token_hex(6), (Seat.of(person),)
        table = Table(table_id, mode, person.id, rules, seats, self._clock.now(), speed, level)
        table, shuffler = (
            replace(table, secret=self._shuffler.new_secret()),
            self._shuffler.salted(person.request_id),
        )
        await self.require_welcome(person, table)
        for _ in range(computers):
            table = seating.add_computer(table, level)
        if self._registry.table_of(person.id):
            # A trial run, so that a refusal does not cost them the finished table they are at.
            mode.set_up(table, self._known_tables(), Shuffler())
            await self.get_up(person)
        table = mode.set_up(table, self._known_tables(), shuffler)
        # Until it is committed, only this list tells the next table that it exists.
        self._opening.append(table)
        try:
            return await self._registry.add(dealing.deal(table, shuffler) if deal else table)
        finally:
            self._opening.remove(table)

    async def join(self, table_id: str, person: Person, side: Side | None = None) -> Table:
        person = await self._with_preferences(person, self._registry.table(table_id).mode)

        def sit(table: Table) -> Table:
            table = hosting.welcome(table, person, self._clock.now())
            return table if side is None else seating.pick_side(table, person.id, side)

        await self.require_welcome(person, self._registry.table(table_id))
        # A trial run, so that a refusal does not cost them the finished table they are at.
        before = self._registry.table(table_id)
        await self.require_no_wait(person, sit(before))
        await self.get_up(person)
        table = await self._registry.change(table_id, sit)
        for hook in self.on_join:
            with contextlib.suppress(StoreError):  # They have their seat, whatever else fails.
                await hook(before, person)
        return table

    async def require_welcome(self, person: Person, table: Table) -> None:
        for check in self.checks:
            await check(person, table)

    async def require_no_wait(self, person: Person, table: Table) -> None:
        """Before they sit down to, or deal, a rated game with others. Raises MustWait."""
        with_others = not table.practice or table.waiting
        if with_others and table.mode.rated(replace(table, rated=table.terms.rated)):
            await self._require_no_wait(person, table.mode)

    async def _require_no_wait(self, person: Person, mode: Mode) -> None:
        now = self._clock.wall()
        strikes = await self._records.strikes(person.id, now - waits.STRIKE_SECONDS)
        if (until := waits.ends(strikes, mode.free_strikes)) > now:
            raise MustWait(until)

    def find_room(self, person: Person, typed: str) -> Table:
        # Text that could be no room's code guesses nothing, so it is not held against them.
        if not (codes := room.readings(typed)):
            raise Refused(Refusal.NOT_A_CODE)
        if self._wrong_codes.spent(person.id):
            raise Refused(Refusal.TOO_MANY_CODES)
        if table := room.find(self._registry.tables.values(), codes):
            return table
        self._wrong_codes.use(person.id)
        raise Refused(Refusal.WRONG_CODE)

    async def find_match(self, person: Person, rules: Rules) -> Table:
        """Deal against whoever waits for the same rules, or wait."""
        await self._require_no_wait(person, quick.Quick())
        since = self._clock.wall() - waits.APART_SECONDS
        apart = await self._records.dropped_with(person.id, since)
        for avoided in self.avoided:
            apart |= await avoided(person.id)
        person = await self._with_preferences(person, quick.Quick())
        shuffler = self._shuffler.salted(person.request_id)
        await self.get_up(person)
        # One seeker at a time, or two who come together would each wait for the other.
        async with self._matching:
            if self._registry.table_of(person.id):
                raise Refused(Refusal.SEATED_ELSEWHERE)
            tables = self._registry.tables.values()
            for waiting in quick.searching(tables, rules, self._clock.now(), apart):
                await self.require_welcome(person, waiting)
                with contextlib.suppress(Refused):  # They have just given up waiting.
                    return await self._registry.change(
                        waiting.id, lambda t: dealing.deal(seating.join(t, person), shuffler)
                    )
            return await self.open(person, quick.Quick(), rules)

    def _known_tables(self) -> Iterable[Table]:
        return chain(self._registry.tables.values(), self._opening)

    async def _with_preferences(self, person: Person, mode: Mode) -> Person:
        person = person._replace(quick_pace=(await self._records.profile(person.id)).quick_pace)
        if not mode.rearrangeable:  # It will never have sides to balance.
            return person
        scope = (mode.home and mode.home.guild_id) or EVERYWHERE
        standing = await self._records.standing(scope, "people", person.id)
        return person._replace(strength=standing.rating)

    async def get_up(self, person: Person) -> None:
        """A finished table holds nobody back, nor does a queue, or a game that is free to drop."""

        def leave_if_finished(table: Table) -> Table:
            if table.in_use and person.id in table.people and not table.mode.free_to_drop(table):
                raise Refused(Refusal.SEATED_ELSEWHERE)
            return endings.leave(table, person.id)

        if table := self._registry.table_of(person.id):
            await self._registry.change(table.id, leave_if_finished)
