"""Who may not sit down, and where."""

import asyncio
import contextlib

from bot.features.moderation import host_bans
from bot.features.moderation.values import Ban
from bot.records.managing import Act, Who
from bot.records.standings import EVERYWHERE
from bot.tables.errors import StoreError
from db.admin_log import entry
from db.connection import Database
from db.paging import paged

_PUT = "REPLACE INTO bans VALUES (?, ?, ?, ?)"
_SELECT = "SELECT scope, user_id, name, until FROM bans WHERE coalesce(until > ?, 1)"
_ONE = "scope = ? AND user_id = ?"


class BanStore:
    def __init__(self, database: Database) -> None:
        self._database, self._changing = database, asyncio.Lock()
        self.until: dict[tuple[int, int], float | None] = {}
        """By scope and user id, as every change at a table is checked."""

    async def load(self, now: float) -> None:
        """Those that have run out are deleted."""
        async with self._changing:
            with contextlib.suppress(StoreError):  # The notes stay for the next look.
                await self.take_in()
            if await self._database.read("SELECT 1 FROM bans WHERE until <= ?", now):
                await self._database.write(("DELETE FROM bans WHERE until <= ?", (now,)))
            self.until = {(b.scope, b.player.id): b.until for b in await self._bans(_SELECT, now)}

    async def ban(self, act: Act, player: Who, seconds: int | None, reason: str) -> None:
        key, until = (act.guild_id, player.id), seconds and act.at + seconds
        async with self._changing:
            logged = entry(act, "bar", player, seconds, reason)
            await self._database.write((_PUT, (*key, player.name, until)), logged)
            self.until[key] = until

    async def lift(self, act: Act, user_id: int) -> Who | None:
        """None if they were not banned."""
        key = (act.guild_id, user_id)
        async with self._changing:
            if not (found := await self._bans(f"{_SELECT} AND {_ONE}", act.at, *key)):
                return None
            player = found[0].player
            await self._database.write(
                (f"DELETE FROM bans WHERE {_ONE}", key),
                entry(act, "unbar", player if player.name else None),  # No id of the forgotten.
            )
            self.until.pop(key, None)
        return player

    async def banned(self, guild_id: int, now: float, page: int) -> list[Ban]:
        """One more than a page, if there are more."""
        return await self._bans(
            f"{_SELECT} AND scope = ? ORDER BY name {paged(page)}", now, guild_id
        )

    def host_has_written(self) -> bool:
        """Whether the command line has left a ban, or lifted one. It does not wait."""
        return bool(host_bans.notes(self._database.path))

    async def take_in(self) -> None:
        """Store what the command line has left."""
        if notes := host_bans.notes(self._database.path):
            await self._database.write(
                *[(_PUT, (EVERYWHERE, note.user_id, "", note.until)) for note in notes]
            )
            with contextlib.suppress(OSError):  # In order, so what is left is harmless to repeat.
                for note in notes:
                    note.file.unlink()

    async def _bans(self, sql: str, *parameters: object) -> list[Ban]:
        rows = await self._database.read(sql, *parameters)
        return [Ban(scope, Who(user_id, name), until) for scope, user_id, name, until in rows]
