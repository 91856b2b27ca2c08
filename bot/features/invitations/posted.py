"""Rewrites a challenge or a call once it no longer holds."""

import contextlib
from collections.abc import Callable

from bot.chat.delivery.address import Address
from bot.chat.delivery.transport import Transport
from bot.chat.faults import Undelivered
from bot.screens.layout import Layout
from bot.tables.clock import Clock
from bot.tables.table import Table

Outdated = Callable[[Table], Layout | None]
"""Gives a message's last words, or None while it still holds."""


class PostedInvitations:
    """They are not stored: one that outlives a restart keeps its buttons, which say what is so."""

    def __init__(self, transport: Transport, clock: Clock) -> None:
        self._transport, self._clock = transport, clock
        self._posted: dict[str, list[tuple[Address, Outdated]]] = {}

    def follow(self, table: Table, address: Address, outdated: Outdated) -> None:
        self._posted.setdefault(table.id, []).append((address, outdated))
        self.changed(table)

    def changed(self, table: Table) -> None:
        for address, outdated in list(self._posted.get(table.id, ())):
            if drawn := outdated(table):
                self._posted[table.id].remove((address, outdated))
                self._clock.tasks.spawn(self._rewrite(address, drawn))

    def cleared(self, table_id: str) -> None:
        self._posted.pop(table_id, None)

    async def _rewrite(self, address: Address, drawn: Layout) -> None:
        with contextlib.suppress(Undelivered):
            await self._transport.edit(address, drawn)
