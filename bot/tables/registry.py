"""All open tables."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace

from bot.tables import lanes, timing
from bot.tables.base_registry import BaseRegistry, Watcher
from bot.tables.clock import Clock
from bot.tables.errors import Refusal, Refused, StoreError
from bot.tables.index import TableIndex
from bot.tables.table import Table
from db.tables import TableStore

log = logging.getLogger(__name__)


class Registry(BaseRegistry[Table]):
    """Holds the open tables and who sits at each. Every change to a table goes through it."""

    noun = "table"

    def __init__(self, store: TableStore, clock: Clock) -> None:
        super().__init__()
        self.tables = self.by_id
        self.slow: set[str] = set()
        """The ids of the slow tables."""
        self.drawing: list[Watcher[Table]] = []
        """The watchers that call Discord, and so are not told when only slow clocks are moved."""
        self.follow_ups: list[Callable[[Table], Table]] = []
        """Each adds what a change leads to at once, so that no watcher sees the state between."""
        self.is_here: Callable[[int], bool] = lambda user_id: True
        """Whether a person has tapped anything lately. If not, they are dealt face down."""
        self.elsewhere: set[tuple[str, int]] = set()
        """Those who follow a table outside Discord just now, by its id or its owner's and by user
        id. They get no reminders or notices of it, and within a game their hand is not redrawn."""
        self._store, self._clock, self._index = store, clock, TableIndex()
        self._seated: dict[int, tuple[str, ...]] = {}
        self._saving: dict[str, Table] = {}

    async def restore(self) -> None:
        """Watchers hear of a slow table only when its clock is first moved, as each is on
        connecting. Until then its game need not be replayed."""
        for table in await self._store.load():
            self._seat(_present(table), table.id)
            if table.slow and table.since:
                self._keep(table.id, table)
                self._index.add_unread(table)
                self.slow.add(table.id)
            else:
                self._publish(table.id, replace(table, since=self._clock.now()))

    def table(self, table_id: str) -> Table:
        table = self.tables.get(table_id)
        if table is None or table.phase == "closed":
            raise Refused(Refusal.TABLE_CLOSED)
        return table

    get = table

    def find(self, key: Hashable) -> list[Table]:
        """The open tables that have this among their mode's `keys`, oldest first."""
        return [self.tables[table_id] for table_id in self._index.ids(key)]

    def tables_of(self, user_id: int) -> list[Table]:
        """Where a person sits or waits for a seat, the most pressing first."""
        found = (self.tables.get(table_id) for table_id in self._seated.get(user_id, ()))
        tables = [table for table in found if table and user_id in _present(table)]
        return sorted(tables, key=lambda t: _urgency(t, user_id)) if len(tables) > 1 else tables

    def table_of(self, user_id: int, lane: str | None = None) -> Table | None:
        """Their most pressing table, or the most pressing in one of the `lanes`."""
        tables = self.tables_of(user_id)
        return next((t for t in tables if lane is None or lanes.is_in(t, user_id, lane)), None)

    def to_remind(self, table: Table) -> int | None:
        """The seat that a reminder should be up for."""
        seat = table.reminded
        sees_it = seat is not None and (table.id, table.seats[seat].user_id) in self.elsewhere
        return None if sees_it else seat

    async def add(self, table: Table) -> Table:
        return await self.commit(None, table)

    async def commit(self, before: Table | None, after: Table) -> Table:
        for follow_up in self.follow_ups:
            after = follow_up(after)
        if not (before and before.phase == after.phase == "playing"):
            after = replace(after, since=self._clock.now())
        if not before or after.game_number != before.game_number:
            for user_id, seat in after.people.items() if after.phase == "playing" else ():
                if not self.is_here(user_id):
                    after = after.with_seat(seat, touched=False)
        try:
            after = await self._save(before, after)
        except StoreError:
            if before:  # The failure is not the players' doing, so their clock starts over.
                self._publish(before.id, replace(before, since=self._clock.now()))
            raise
        if not before or after.phase != before.phase:
            _log_phase(after)
        self._publish(after.id, after)
        return after

    async def move_slow_clocks(self, ids: Iterable[str], move: Callable[[Table], Table]) -> None:
        """In one commit, and with no redrawing: there may be thousands."""
        moved = []
        for table_id in ids:
            async with self.lock(table_id):
                if table_id not in self.slow:
                    continue
                if table := await self._store.replayed(self.tables[table_id]):
                    moved.append(move(table))
                    self._publish(table_id, moved[-1], but=self.drawing)
                else:
                    self._set_aside(self.tables[table_id])
            await asyncio.sleep(0)
        await self._store.waits.put_off(moved)

    def _publish(self, key: str, value: Table, but: Iterable[Watcher[Table]] = ()) -> None:
        self._index.update(key, self.tables.get(key), value)
        if value.slow:
            self.slow.add(key)
        else:
            self.slow.discard(key)
        super()._publish(key, value, but)

    async def _delete(self, key: str) -> None:
        await self._store.delete(key)

    async def _save(self, before: Table | None, after: Table) -> Table:
        if before and _same_game(before, after):
            return await self._store.save(before, after)
        were, are = _present(before), _present(after)
        for user_id in are:
            ids = [other for other in self._seated.get(user_id, ()) if other != after.id]
            others = [*map(self.tables.get, ids), *map(self._saving.get, ids)]
            lanes.require_room(before, after, user_id, filter(None, others))
        # Seats are claimed before the wait for the disk, so two tables cannot both win a person.
        self._saving[after.id], freed = after, are - were
        self._seat(freed, after.id)
        try:
            stored = await self._store.save(before, after)
            freed = were - are
            return stored
        finally:
            del self._saving[after.id]
            self._unseat(freed, after.id)

    def _set_aside(self, table: Table) -> None:
        self._unseat(_present(table), table.id)
        self._index.update(table.id, table, None)
        self.slow.remove(table.id)
        self._drop(table.id)

    def _unseat(self, people: Iterable[int], table_id: str) -> None:
        for user_id in people:
            if rest := tuple(other for other in self._seated.pop(user_id) if other != table_id):
                self._seated[user_id] = rest

    def _seat(self, people: Iterable[int], table_id: str) -> None:
        for user_id in people:
            self._seated[user_id] = (*self._seated.get(user_id, ()), table_id)


def _same_game(before: Table, after: Table) -> bool:
    playing = before.phase == after.phase == "playing"
    return playing and before.seats is after.seats and before.waiting is after.waiting


def _urgency(table: Table, user_id: int) -> tuple[object, ...]:
    """A live game, then whatever waits for them, by its deadline, and results last."""
    awaited, held = timing.awaited(table), lanes.holds(table, user_id)
    live = held and lanes.of(table, user_id) == lanes.LIVE
    due = awaited.get(user_id)
    return not live, user_id not in awaited, not held, due is None, due or -table.since


def _present(table: Table | None) -> set[int]:
    return table.present if table and table.phase != "closed" else set()


def _log_phase(table: Table) -> None:
    state = f"{table.phase}, {table.ending}" if table.ending else table.phase
    home = table.mode.home
    where = f" in server {home.guild_id}" if home and home.guild_id else ""
    log.info(
        "Table %s (%s%s, seats: %d): %s.", table.id, table.mode.kind, where, len(table.seats), state
    )
