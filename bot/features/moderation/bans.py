"""Keeping banned people from tables."""

import contextlib

from bot.core import Core
from bot.features.moderation.ban_store import BanStore
from bot.features.moderation.errors import ModerationRefusal
from bot.records.standings import EVERYWHERE
from bot.tables import endings
from bot.tables.errors import Refused, StoreError
from bot.tables.table import Table

LOOK_SECONDS = 5
"""While people play, how often to look for a ban from the command line."""


class Bans:
    """Refuses a banned person a seat, and watches every table for one who has a seat already.

    Watching also covers a join that crossed with the ban, and a kill just after it was stored.
    """

    def __init__(self, core: Core) -> None:
        self.store, self._registry, self._clock = BanStore(core.database), core.registry, core.clock
        self._admission = core.admission
        self._clearing: set[str] = set()
        self._next_look = 0.0

    async def load(self) -> None:
        await self.store.load(self._clock.wall())

    def is_banned(self, user_id: int, guild_id: int | None) -> bool:
        return self._banned_in(user_id, guild_id) is not None

    async def require_not_banned(self, user_id: int, guild_id: int | None) -> None:
        if self.store.host_has_written():
            await self.load()
            # Not awaited: whoever asks may hold a lock that leaving a table needs.
            self._clock.tasks.spawn(self.enforce())
        if (scope := self._banned_in(user_id, guild_id)) is None:
            return
        until = self.store.until[scope, user_id]
        for_good, timed = ModerationRefusal.BANNED_HERE, ModerationRefusal.BANNED_HERE_UNTIL
        if scope == EVERYWHERE:
            for_good = ModerationRefusal.BANNED_EVERYWHERE
            timed = ModerationRefusal.BANNED_EVERYWHERE_UNTIL
        raise Refused(timed, time=until) if until else Refused(for_good)

    def changed(self, table: Table) -> None:
        if self._clock.now() >= self._next_look:
            self._next_look = self._clock.now() + LOOK_SECONDS
            if self.store.host_has_written():
                self._clock.tasks.spawn(self._hear_host())
        if self._unwelcome(table) and table.id not in self._clearing:
            self._clock.tasks.spawn(self._clear(table.id))

    def cleared(self, table_id: str) -> None:
        pass

    def _banned_in(self, user_id: int, guild_id: int | None) -> int | None:
        for scope in (EVERYWHERE, guild_id) if guild_id else (EVERYWHERE,):
            until = self.store.until.get((scope, user_id), 0)
            if until is None or until > self._clock.wall():
                return scope
        return None

    def _unwelcome(self, table: Table) -> list[int]:
        if not self.store.until or table.phase == "closed":
            return []
        placed = [*(guest.user_id for guest in table.invited), *table.present]
        return [user for user in placed if self.is_banned(user, table.mode.guild_id)]

    async def _hear_host(self) -> None:
        with contextlib.suppress(StoreError):
            await self.load()
            await self.enforce()

    async def enforce(self) -> None:
        # First, as the end of their game could end a tournament.
        for hook in self._admission.on_ban:
            await hook()
        for table in list(filter(self._unwelcome, self._registry.tables.values())):
            await self._clear(table.id)

    async def _clear(self, table_id: str) -> None:
        def expel(table: Table) -> Table:
            for user_id in self._unwelcome(table):
                table = endings.expel(table, user_id)
            return table

        # A commit that fails tells the watchers too, which must not make this a loop.
        self._clearing.add(table_id)
        try:
            with contextlib.suppress(Refused, StoreError):  # The table's next change tries again.
                await self._registry.change(table_id, expel)
        finally:
            self._clearing.discard(table_id)
