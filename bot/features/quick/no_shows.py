"""The wait for someone who let a stranger sit out their clock."""

import contextlib
from collections.abc import Callable

from bot.features.quick.errors import QuickRefusal
from bot.features.quick.mode import Quick
from bot.tables.errors import Refused, StoreError
from bot.tables.table import Table
from db.connection import Database, Statement

WAITS = (60, 5 * 60, 15 * 60, 60 * 60)
"""Seconds, after the first no-show in a day, the second, and so on."""
KEPT_SECONDS = 24 * 3600
APART_SECONDS = 30 * 60
"""For this long the two are not paired again."""


class NoShows:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    def noting(self, table: Table) -> list[Statement]:
        if not isinstance(table.mode, Quick):
            return []
        rows = [
            (seat.user_id, self._now(), table.seats[1 - n].user_id)
            for n, seat in enumerate(table.seats)
            if seat.excused == "no_show" and seat.user_id
        ]
        return [self._expiry(), *(("INSERT INTO strikes VALUES (?, ?, ?)", row) for row in rows)]

    async def tidy(self) -> None:
        with contextlib.suppress(StoreError):  # The next quick game does it too.
            await self._database.write(self._expiry())

    async def require_served(self, user_id: int) -> None:
        ((count, last),) = await self._database.read(
            "SELECT count(DISTINCT at), max(at) FROM strikes WHERE user_id = ? AND at > ?",
            *(user_id, self._now() - KEPT_SECONDS),
        )
        if count and (until := last + WAITS[min(count, len(WAITS)) - 1]) > self._now():
            raise Refused(QuickRefusal.MUST_WAIT, time=until)

    async def apart_from(self, user_id: int) -> set[int]:
        rows = await self._database.read(
            "SELECT user_id, rival_id FROM strikes WHERE ?1 IN (user_id, rival_id) AND at > ?2",
            *(user_id, self._now() - APART_SECONDS),
        )
        return {other for row in rows for other in row if other and other != user_id}

    def _expiry(self) -> Statement:
        return "DELETE FROM strikes WHERE at < ?", (self._now() - KEPT_SECONDS,)
