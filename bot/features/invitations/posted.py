"""Rewrites a challenge or a call once it no longer holds."""

import contextlib
from collections.abc import Callable
from functools import partial

from bot.chat.automod import Draw, or_masked
from bot.chat.delivery.address import Address
from bot.chat.delivery.transport import Transport
from bot.chat.faults import Undelivered
from bot.screens.translator import Translator
from bot.tables.clock import Clock
from bot.tables.table import Table

Outdated = Callable[[Table], Draw | None]
"""Gives a message's last words, or None while it still holds."""


class PostedInvitations:
    """They are not stored: one that outlives a restart keeps its buttons, which say what is so."""

    def __init__(self, transport: Transport, clock: Clock) -> None:
        self._transport, self._clock = transport, clock
        self._posted: dict[str, list[tuple[Address, Translator, Outdated]]] = {}

    def follow(self, table: Table, address: Address, say: Translator, outdated: Outdated) -> None:
        self._posted.setdefault(table.id, []).append((address, say, outdated))
        self.changed(table)

    def changed(self, table: Table) -> None:
        for address, say, outdated in list(self._posted.get(table.id, ())):
            if draw := outdated(table):
                self._posted[table.id].remove((address, say, outdated))
                self._clock.tasks.spawn(self._rewrite(address, draw, say))

    def cleared(self, table_id: str) -> None:
        self._posted.pop(table_id, None)

    async def _rewrite(self, address: Address, draw: Draw, say: Translator) -> None:
        with contextlib.suppress(Undelivered):
            await or_masked(partial(self._transport.edit, address), draw, say)
