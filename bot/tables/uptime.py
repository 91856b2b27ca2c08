"""Noting that the bot is up, so that after a kill slow clocks go on from where they stood."""

import contextlib
from collections.abc import Awaitable, Callable

from bot.tables.clock import Clock
from bot.tables.errors import StoreError
from bot.tables.outages import Outages
from bot.tables.registry import Registry
from bot.tables.table import Table

NOTE_SECONDS = 5 * 60
"""A kill gives players at most this much more than it took."""


class Uptime:
    """It writes only while there is a slow table, and people can reach it."""

    def __init__(
        self,
        registry: Registry,
        clock: Clock,
        outages: Outages,
        write: Callable[[], Awaitable[None]],
    ) -> None:
        self._registry, self._clock, self._outages, self._write = registry, clock, outages, write
        self._ticking = False

    def changed(self, table: Table) -> None:
        if not self._ticking and table.slow:
            self._ticking = True
            self._clock.after(NOTE_SECONDS, self._tick)

    def cleared(self, table_id: str) -> None:
        pass

    async def note(self) -> None:
        if self._registry.slow and self._outages.settled:
            with contextlib.suppress(StoreError):  # Nobody can move meanwhile either.
                await self._write()

    def _tick(self) -> None:
        self._ticking = bool(self._registry.slow)
        if self._ticking:
            self._clock.after(NOTE_SECONDS, self._tick)
            self._clock.tasks.spawn(self.note())
