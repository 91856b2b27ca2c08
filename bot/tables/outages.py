"""Which shards are connected, and giving tables back the time that an outage took."""

import asyncio
import contextlib
import math
from collections.abc import Callable
from dataclasses import replace

from bot.tables.clock import Clock
from bot.tables.errors import Refused
from bot.tables.registry import Registry
from bot.tables.table import Table

REDRAWS_A_SECOND = 100
BLIP = 2.0
"""An outage shorter than this is not worth redrawing every clock for."""


class Outages:
    """Knows whose taps cannot arrive, so that no clock runs out on them."""

    def __init__(
        self, registry: Registry, clock: Clock, shard_of: Callable[[int | None], int]
    ) -> None:
        """`shard_of` names the shard by which a server's taps arrive."""
        self._registry, self._clock, self._shard_of = registry, clock, shard_of
        self.connected: set[int] = set()
        self._down_since: dict[int, float] = {}
        self._owed: set[str] = set()

    def affect(self, table: Table) -> bool:
        """Its taps cannot arrive, or it has yet to get back the time when they could not."""
        return table.id in self._owed or not self._shards(table) <= self.connected

    def shard_down(self, shard: int) -> None:
        if shard in self.connected:
            self.connected.remove(shard)
            self._down_since[shard] = self._clock.now()

    async def shard_up(self, shard: int) -> None:
        """Give back the time that the outage took: after a start, the whole clock."""
        if shard in self.connected:
            return
        self.connected.add(shard)
        now = self._clock.now()
        outage = now - self._down_since.get(shard, -math.inf)
        if outage <= BLIP:
            return

        def give_back(table: Table) -> Table:
            return replace(table, since=max(table.since, min(now, table.since + outage)))

        owed = [t.id for t in self._registry.tables.values() if shard in self._shards(t)]
        self._owed.update(owed)
        for count, table_id in enumerate(owed, start=1):
            with contextlib.suppress(Refused):
                await self._registry.change(table_id, give_back)
            self._owed.discard(table_id)
            # Each table is redrawn, and all at once would hold up the first taps.
            if count % 10 == 0:
                await asyncio.sleep(10 / REDRAWS_A_SECOND)

    def _shards(self, table: Table) -> set[int]:
        return {self._shard_of(table.seats[seat].guild_id) for seat in table.people.values()}
