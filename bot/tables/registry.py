"""All open tables, and the one way to change any of them: lock, commit, then tell."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from bot.tables.clock import Clock
from bot.tables.errors import Refusal, Refused, StoreError
from bot.tables.table import Table

log = logging.getLogger(__name__)


class Store(Protocol):
    """Keeps the open tables. Each call raises StoreError if the storage fails."""

    async def load(self) -> list[Table]:
        """Every table that is open. One that cannot be replayed is set aside."""

    async def save(self, before: Table | None, after: Table) -> Table:
        """Commit the difference, with the result if a game has just ended: all or nothing.

        Gives the table as stored, which then has the new ratings.
        """

    async def delete(self, table_id: str) -> None: ...


class Watcher(Protocol):
    """Told after each commit. It must not wait: it is called under the table's lock."""

    def changed(self, table: Table) -> None: ...

    def cleared(self, table_id: str) -> None: ...


class Registry:
    """Holds the open tables and who sits at each. Every change to a table goes through it."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self.tables: dict[str, Table] = {}
        self.watchers: list[Watcher] = []
        self.needed: list[Callable[[Table], bool]] = []
        """Each says whether a closed table has to be kept for now."""
        self._store = store
        self._clock = clock
        self._locks: dict[str, asyncio.Lock] = {}
        self._seated: dict[int, str] = {}

    async def restore(self) -> None:
        for table in await self._store.load():
            self._seated.update(dict.fromkeys(_present(table), table.id))
            self._locks[table.id] = asyncio.Lock()
            self._publish(replace(table, since=self._clock.now()))

    def table(self, table_id: str) -> Table:
        table = self.tables.get(table_id)
        if table is None or table.phase == "closed":
            raise Refused(Refusal.TABLE_CLOSED)
        return table

    def table_of(self, user_id: int) -> Table | None:
        return self.tables.get(self._seated.get(user_id, ""))

    async def add(self, table: Table) -> Table:
        table = replace(table, since=self._clock.now(), dealt_at=self._clock.now())
        await self._commit(None, table)
        self._locks[table.id] = asyncio.Lock()
        _log_phase(table)
        self._publish(table)
        return table

    async def change(
        self, table_id: str, transition: Callable[[Table], Table], *, even_closed: bool = False
    ) -> Table:
        """Apply `transition` to the table as it is once its earlier changes are done."""
        async with self._locks.get(table_id) or asyncio.Lock():
            before = (even_closed and self.tables.get(table_id)) or self.table(table_id)
            after = transition(before)
            if after is before:
                return before
            if not before.phase == after.phase == "playing":
                after = replace(after, since=self._clock.now())
            if after.game_number != before.game_number:
                after = replace(after, dealt_at=self._clock.now())
            try:
                after = await self._commit(before, after)
            except StoreError:
                # The failure is not the players' doing, so their clock starts over.
                self._publish(replace(before, since=self._clock.now()))
                raise
            if after.phase != before.phase:
                _log_phase(after)
            self._publish(after)
            return after

    async def clear(self, table_id: str) -> None:
        """Drop a closed table for good. Raises Refused while it is needed."""
        async with self._locks[table_id]:
            if any(needs(self.tables[table_id]) for needs in self.needed):
                raise Refused(Refusal.TABLE_CHANGED)
            await self._store.delete(table_id)
            del self.tables[table_id], self._locks[table_id]
            self._tell(table_id, lambda watcher: watcher.cleared(table_id))

    async def _commit(self, before: Table | None, after: Table) -> Table:
        were, are = _present(before), _present(after)
        # Seats are claimed before the wait for the disk, so two tables cannot both win a person.
        arrivals = are - were
        if any(user_id in self._seated for user_id in arrivals):
            raise Refused(Refusal.SEATED_ELSEWHERE)
        self._seated.update(dict.fromkeys(arrivals, after.id))
        freed = arrivals
        try:
            stored = await self._store.save(before, after)
            freed = were - are
            return stored
        finally:
            for user_id in freed:
                del self._seated[user_id]

    def _publish(self, table: Table) -> None:
        self.tables[table.id] = table
        self._tell(table.id, lambda watcher: watcher.changed(table))

    def _tell(self, table_id: str, news: Callable[[Watcher], None]) -> None:
        # The change is committed, so one watcher's bug must not hide it from the others.
        for watcher in self.watchers:
            try:
                news(watcher)
            except Exception:
                log.exception("%s failed on table %s", type(watcher).__name__, table_id)


def _present(table: Table | None) -> set[int]:
    return table.present if table and table.phase != "closed" else set()


def _log_phase(table: Table) -> None:
    state = f"{table.phase}, {table.ending}" if table.ending else table.phase
    home = table.mode.home
    where = f" in server {home.guild_id}" if home and home.guild_id else ""
    log.info(
        "Table %s (%s%s, seats: %d): %s.", table.id, table.mode.kind, where, len(table.seats), state
    )
