"""Putting someone whose quick game was called off back into the search."""

import contextlib

from bot.tables.clock import Clock
from bot.tables.errors import MustWait, Refused, StoreError
from bot.tables.matchmaker import Matchmaker
from bot.tables.modes import quick
from bot.tables.seat import Person
from bot.tables.servers import Servers
from bot.tables.table import Table
from bot.ui.delivery.index import MessageIndex
from bot.ui.delivery.reminders import Reminders
from bot.ui.layouts import notices


class Requeue:
    """Watches for a stood-up player, finds them a match, and takes their panel along."""

    def __init__(
        self,
        clock: Clock,
        matchmaker: Matchmaker,
        servers: Servers,
        messages: MessageIndex,
        reminders: Reminders,
    ) -> None:
        self._clock, self._matchmaker, self._servers = clock, matchmaker, servers
        self._messages, self._reminders = messages, reminders
        self._working: set[str] = set()

    def changed(self, table: Table) -> None:
        if (person := quick.stood_up(table)) and table.id not in self._working:
            self._working.add(table.id)
            self._clock.tasks.spawn(self._search_again(table, person))

    def cleared(self, table_id: str) -> None:
        self._working.discard(table_id)

    async def _search_again(self, table: Table, person: Person) -> None:
        # If this fails they are still at the old table, which offers a new search by a button.
        with contextlib.suppress(Refused, MustWait, StoreError):
            if (await self._servers.get(person.guild_id)).quick:
                found = await self._matchmaker.find_match(person, table.rules)
                await self._messages.carry_over(person.id, table.id, found.id, notices.stood_up)
                await self._reminders.call_to_table(found)
