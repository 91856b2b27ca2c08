"""Which people to look at, and when. A person who needs nothing costs a timer at most."""

import asyncio
import contextlib
from collections import OrderedDict
from functools import partial

from bot.chat.delivery.address import Address
from bot.chat.faults import Undelivered
from bot.core import Core
from bot.features.notifications import news
from bot.features.notifications.mailbox import RETRY, SETTLE, Mailbox, is_looking
from bot.features.notifications.store import Store
from bot.features.notifications.values import Reader
from bot.tables.alarms import Alarms
from bot.tables.table import Table
from db.connection import Statement

AT_ONCE = 4
"""People. Thousands may be due as quiet hours end, and live boards share the rate limit."""


class Notifier:
    def __init__(self, core: Core, store: Store) -> None:
        self._core, self._store = core, store
        self._soon, self._later = Alarms(core.clock), Alarms(core.clock)
        """After a change, and when a person's next notification is due."""
        self._queue = OrderedDict[int, None]()
        self._busy: set[int] = set()
        self._workers, self._held = 0, False
        self._seated: dict[str, tuple[int, ...]] = {}
        """At each slow table, so that someone who has just left it is looked at too."""
        self._forgotten: dict[int, list[Reader]] = {}

    def noting_endings(self, before: Table | None, after: Table) -> list[Statement]:
        """In the commit that ends the game, so that no kill can lose the news."""
        if not (before and before.slow and before.phase == "playing"):
            return []
        return [
            self._store.noting(user_id, ended)
            for user_id, ended in news.endings(before, after, self._core.clock.wall()).items()
            if not is_looking(self._core, after.id, user_id)
        ]

    def changed(self, table: Table) -> None:
        people = self._seated.pop(table.id, ())
        if table.slow:
            self._seated[table.id] = tuple(table.people)
            people += self._seated[table.id]
        for user_id in set(people):
            self.look(user_id)

    def cleared(self, table_id: str) -> None:
        for user_id in self._seated.pop(table_id, ()):
            self.look(user_id)

    async def resume(self) -> None:
        for user_id in self._store.people:
            self._wake(user_id)

    def look(self, user_id: int) -> None:
        """At once if they have a notification up, which may have stopped being true."""
        reader = self._store.find(user_id)
        if reader and reader.sent:
            self._wake(user_id)
        else:
            self._soon.set(str(user_id), SETTLE, partial(self._wake, user_id))

    async def forget(self, user_id: int) -> None:
        if reader := self._store.forget(user_id):
            self._forgotten.setdefault(user_id, []).append(reader)
            self._wake(user_id)

    def _wake(self, user_id: int) -> None:
        self._queue[user_id] = None
        if not self._held:
            self._start()

    def _start(self) -> None:
        self._held = self._core.outages.giving_back  # Deadlines are on the move.
        if self._held:
            self._core.clock.after(SETTLE, self._start)
            return
        for _ in range(min(len(self._queue), AT_ONCE - self._workers)):
            self._workers += 1
            self._core.clock.tasks.spawn(self._work())

    async def _work(self) -> None:
        try:
            while user_id := self._next():
                del self._queue[user_id]
                self._busy.add(user_id)
                try:
                    await self._catch_up(user_id)
                finally:
                    self._busy.remove(user_id)
                await asyncio.sleep(0)  # A start queues everyone, and taps must get in between.
        finally:
            self._workers -= 1

    def _next(self) -> int | None:
        if self._held or self._core.clock.stopped:
            return None
        return next((user_id for user_id in self._queue if user_id not in self._busy), None)

    async def _catch_up(self, user_id: int) -> None:
        core, key, again = self._core, str(user_id), partial(self._wake, user_id)
        self._soon.cancel(key)
        for reader in self._forgotten.pop(user_id, ()):
            for sent in reader.sent.values():
                if sent.message_id:
                    await core.transport.discard(Address(sent.channel_id, sent.message_id))
        with self._later.retrying(key, RETRY, again), contextlib.suppress(Undelivered):
            if due := await Mailbox(core, self._store, user_id).catch_up():
                self._later.set(key, due - core.clock.wall(), again)
            else:
                self._later.cancel(key)
