"""The ways to get a seat: open a table, or join one."""

import contextlib
import secrets
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace

from bot.ai import Level
from bot.engine import Rules
from bot.records.deals import Shuffler
from bot.records.standings import EVERYWHERE
from bot.tables import dealing, endings, hosting, lanes, seating
from bot.tables.admission import Admission
from bot.tables.clock import Clock
from bot.tables.errors import Refusal, Refused, StoreError
from bot.tables.registry import Registry
from bot.tables.seat import Person, Seat, Side
from bot.tables.table import Mode, Table
from bot.tables.terms import Speed
from db.records import RecordStore

USUAL_RULES = Rules()


class Matchmaker:
    """Finds a person a table, first getting them up from one that no longer holds them."""

    def __init__(
        self,
        registry: Registry,
        clock: Clock,
        shuffler: Shuffler,
        records: RecordStore,
        admission: Admission,
    ) -> None:
        self._records, self._admission = records, admission
        self._registry, self._clock, self._shuffler = registry, clock, shuffler
        self._opening: list[Table] = []
        self.is_full: Callable[[], bool] = lambda: False
        """Whether the process has no room for another table."""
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
        person = await self.with_preferences(person, mode)
        # Random ids: a button from before a restored backup can never name a later table.
        table_id, seats = secrets.token_hex(6), (Seat.of(person),)
        table = Table(table_id, mode, person.id, rules, seats, self._clock.now(), speed, level)
        table, shuffler = (
            replace(table, secret=self._shuffler.new_secret()),
            self._shuffler.salted(person.request_id),
        )
        await self._admission.require(person.id, mode.guild_id)
        for _ in range(computers):
            table = seating.add_computer(table, level)
        if self._registry.table_of(person.id):
            # A trial run, so that a refusal does not cost them the finished table they are at.
            trial = mode.set_up(table, self._find, Shuffler())
            await self.get_up(person, lanes.of(trial, person.id))
        table = mode.set_up(table, self._find, shuffler)
        # Until it is committed, only this list tells the next table that it exists.
        self._opening.append(table)
        try:
            return await self._registry.add(dealing.deal(table, shuffler) if deal else table)
        finally:
            self._opening.remove(table)

    async def join(self, table_id: str, person: Person, side: Side | None = None) -> Table:
        person = await self.with_preferences(person, self._registry.table(table_id).mode)

        def sit(table: Table) -> Table:
            table = hosting.welcome(table, person, self._clock.now())
            return table if side is None else seating.pick_side(table, person.id, side)

        await self._admission.require(person.id, self._registry.table(table_id).mode.guild_id)
        # A trial run, so that a refusal does not cost them the finished table they are at.
        before = self._registry.table(table_id)
        await self.get_up(person, lanes.of(sit(before), person.id))
        table = await self._registry.change(table_id, sit)
        for hook in self.on_join:
            with contextlib.suppress(StoreError):  # They have their seat, whatever else fails.
                await hook(before, person)
        return table

    def _find(self, key: Hashable) -> list[Table]:
        opening = (table for table in self._opening if key in table.mode.keys(table))
        return [*self._registry.find(key), *opening]

    async def with_preferences(self, person: Person, mode: Mode) -> Person:
        person = person._replace(quick_pace=(await self._records.profile(person.id)).quick_pace)
        if not mode.rearrangeable:  # It will never have sides to balance.
            return person
        scope = mode.guild_id or EVERYWHERE
        standing = await self._records.standing(scope, "people", person.id)
        return person._replace(strength=standing.rating)

    async def get_up(self, person: Person, lane: str = lanes.LIVE) -> None:
        """Make room in a lane. A finished table holds nobody back, nor does a queue, or a game
        that is free to drop. Slow tables stand side by side."""

        def holds_back(table: Table) -> bool:
            return table.in_use and person.id in table.people and not table.mode.free_to_drop(table)

        def leave(table: Table) -> Table:
            if holds_back(table):
                raise lanes.seated_at(table.id, lane)
            return endings.leave(table, person.id)

        for table in self._registry.tables_of(person.id) if lane != lanes.SLOW else ():
            spent = table.phase == "finished" and len(table.present) == 1 and not table.slow
            if spent or lanes.is_in(table, person.id, lane):
                await self._registry.change(table.id, leave)
