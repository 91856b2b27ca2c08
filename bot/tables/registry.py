"""All open tables."""

import logging
from collections.abc import Callable
from dataclasses import replace

from bot.tables.base_registry import BaseRegistry
from bot.tables.clock import Clock
from bot.tables.errors import Refusal, Refused, StoreError
from bot.tables.table import Table
from db.tables import TableStore

log = logging.getLogger(__name__)


class Registry(BaseRegistry[Table]):
    """Holds the open tables and who sits at each. Every change to a table goes through it."""

    noun = "table"

    def __init__(self, store: TableStore, clock: Clock) -> None:
        super().__init__()
        self.tables = self.by_id
        self._store, self._clock = store, clock
        self._seated: dict[int, str] = {}
        self.is_here: Callable[[int], bool] = lambda user_id: True
        """Whether a person has tapped anything lately. If not, they are dealt face down."""

    async def restore(self) -> None:
        for table in await self._store.load():
            self._seated.update(dict.fromkeys(_present(table), table.id))
            self._publish(table.id, replace(table, since=self._clock.now()))

    def table(self, table_id: str) -> Table:
        table = self.tables.get(table_id)
        if table is None or table.phase == "closed":
            raise Refused(Refusal.TABLE_CLOSED)
        return table

    get = table

    def table_of(self, user_id: int) -> Table | None:
        return self.tables.get(self._seated.get(user_id, ""))

    async def add(self, table: Table) -> Table:
        return await self.commit(None, table)

    async def commit(self, before: Table | None, after: Table) -> Table:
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

    async def _delete(self, key: str) -> None:
        await self._store.delete(key)

    async def _save(self, before: Table | None, after: Table) -> Table:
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


def _present(table: Table | None) -> set[int]:
    return table.present if table and table.phase != "closed" else set()


def _log_phase(table: Table) -> None:
    state = f"{table.phase}, {table.ending}" if table.ending else table.phase
    home = table.mode.home
    where = f" in server {home.guild_id}" if home and home.guild_id else ""
    log.info(
        "Table %s (%s%s, seats: %d): %s.", table.id, table.mode.kind, where, len(table.seats), state
    )
