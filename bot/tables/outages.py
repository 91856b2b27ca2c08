"""Whether people can play, and giving tables back the time in which they could not."""

import asyncio
import contextlib
import math
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Protocol

from bot.tables.clock import Clock
from bot.tables.errors import Refused, StoreError
from bot.tables.registry import Registry
from bot.tables.table import Table

REDRAWS_A_SECOND = 100
SLOW_BATCH = 100
BLIP = 2.0
"""An outage shorter than this is not worth redrawing every clock for."""
REST = -1
"""The link by which every screen is drawn. The other links are shards, which bring the taps."""
PING_SECONDS = 0.6
"""Between heartbeats that ask for proof of life. The gateway takes 120 commands a minute."""
PINGS = 8
"""Unanswered, after which a shard is dead."""


class Heartbeat(Protocol):
    @property
    def silence(self) -> float:
        """Seconds since anything arrived."""

    async def send(self) -> None: ...

    async def reconnect(self) -> None: ...


class Shards(Protocol):
    @property
    def heartbeats(self) -> Mapping[int, Heartbeat]: ...

    def shard_of(self, guild_id: int | None) -> int:
        """The shard by which a server's taps arrive."""

    def shard_is_open(self, shard: int) -> bool: ...


class Outages:
    """Knows which links to Discord are down, so that no clock runs out on those behind them."""

    def __init__(self, registry: Registry, clock: Clock, shards: Shards) -> None:
        self._registry, self._clock, self._shards = registry, clock, shards
        self._up = {REST}
        self._pinging = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._down_since: dict[int, float] = {}
        self._owed: set[str] = set()
        self._started = clock.now()
        self.on_time_lost: list[Callable[[int, float], None]] = []
        """Each is told of a link that is back, and for how many seconds it was down."""
        self.on_return: list[Callable[[], None]] = []
        """Called when an outage of any length has ended."""

    def links_up(self) -> set[int]:
        # discord.py reports drops through one queue, where a hung shard hides the others'.
        for shard in self._up - {REST}:
            if not self._shards.shard_is_open(shard):
                self.down(shard)
        return set(self._up)

    async def confirm(self, links: set[int]) -> None:
        """Wait until each has been heard from again, or is down. A shard can die in silence."""
        asked = self._clock.now()
        for shard in links - {REST}:
            async with self._pinging[shard]:  # One answer serves all who are waiting.
                pings = 0
                while shard in self._up and self._last_heard(shard) < asked:
                    heartbeat, pings = self._shards.heartbeats[shard], pings + 1
                    if pings > PINGS:
                        self.down(shard)
                        self._clock.tasks.spawn(heartbeat.reconnect())
                    else:
                        await heartbeat.send()
                        await asyncio.sleep(PING_SECONDS)

    def affect(self, table: Table) -> bool:
        """Its people cannot play, or have yet to get back the time when they could not."""
        return table.id in self._owed or not self.links_of(table) <= self.links_up()

    @property
    def giving_back(self) -> bool:
        """Nothing has connected yet, or tables are being given the time of an outage."""
        return bool(self._owed) or self._up == {REST}

    @property
    def settled(self) -> bool:
        """No link is down, and no table is owed time."""
        up = self.links_up()
        return len(up) > 1 and up >= self._down_since.keys() and not self._owed

    def resumed(self) -> None:
        """The tables are back, and slow clocks run from now."""
        self._started = self._clock.now()

    def down(self, link: int, since: float | None = None) -> None:
        if link in self._up:
            self._up.remove(link)
            self._down_since[link] = self._last_heard(link) if since is None else since

    async def up(self, link: int) -> None:
        """Give back the time that the outage took: after a start, the whole of a live clock."""
        if link in self._up:
            return
        self._up.add(link)
        now = self._clock.now()
        outage = now - self._down_since.get(link, -math.inf)
        for callback in self.on_return:
            callback()
        if outage <= BLIP:
            return
        for listener in self.on_time_lost:
            listener(link, outage)

        def give_back(table: Table) -> Table:
            lost = min(outage, now - self._started) if table.slow else outage
            return replace(table, since=max(table.since, min(now, table.since + lost)))

        owed = [t.id for t in self._registry.tables.values() if link in self.links_of(t)]
        self._owed.update(owed)
        slow = [table_id for table_id in owed if table_id in self._registry.slow]
        live = [table_id for table_id in owed if table_id not in self._registry.slow]
        for count, table_id in enumerate(live, start=1):
            with contextlib.suppress(Refused):
                await self._registry.change(table_id, give_back)
            self._owed.discard(table_id)
            # Each table is redrawn, and all at once would hold up the first taps.
            if count % 10 == 0:
                await asyncio.sleep(10 / REDRAWS_A_SECOND)
        for first in range(0, len(slow), SLOW_BATCH):
            batch = slow[first : first + SLOW_BATCH]
            with contextlib.suppress(StoreError):  # They keep the time until a restart.
                await self._registry.move_slow_clocks(batch, give_back)
            self._owed.difference_update(batch)

    def links_to(self, guild_id: int | None) -> set[int]:
        return {REST, self._shards.shard_of(guild_id)}

    def links_of(self, table: Table) -> set[int]:
        guilds = (table.seats[seat].guild_id for seat in table.people.values())
        return {REST, *map(self._shards.shard_of, guilds)}

    def _last_heard(self, link: int) -> float:
        heartbeat = self._shards.heartbeats.get(link)
        return self._clock.now() - (heartbeat.silence if heartbeat else 0.0)
