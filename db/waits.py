"""When the present wait at each slow table began, on a clock that stops while the bot is down."""

from collections.abc import Callable, Iterable

from bot.tables.table import Table
from db.connection import Database, Statement


class WaitStore:
    """Its times are seconds of uptime, so a start gives the lost time back without a write."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._origin = 0.0
        """The time at which the uptime would have been zero."""

    async def load(self) -> dict[str, float]:
        """By table. The uptime goes on from the last moment known to have been reached."""
        waits = dict(await self._database.read("SELECT table_id, since FROM waits"))
        noted = await self._database.read("SELECT seconds FROM uptime")
        self._origin = self._now() - max([*waits.values(), *(row[0] for row in noted)], default=0)
        return {table_id: self._origin + since for table_id, since in waits.items()}

    def difference(self, before: Table | None, after: Table) -> list[Statement]:
        stored = before.since if before and before.slow else None
        if not after.slow:
            return [] if stored is None else [("DELETE FROM waits WHERE table_id = ?", (after.id,))]
        row = (after.id, after.since - self._origin)
        return [] if after.since == stored else [("REPLACE INTO waits VALUES (?, ?)", row)]

    async def put_off(self, tables: Iterable[Table]) -> None:
        """A wait that has begun since stays as it is."""
        sql = "UPDATE waits SET since = max(since, ?) WHERE table_id = ?"
        if updates := [(sql, (table.since - self._origin, table.id)) for table in tables]:
            await self._database.write(*updates)

    async def note_uptime(self) -> None:
        sql = "REPLACE INTO uptime VALUES (1, ?)"
        await self._database.write((sql, (self._now() - self._origin,)))
