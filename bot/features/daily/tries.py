"""Everyone's tries, and how they compare."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable

from bot.core import Core
from bot.features.daily import days
from bot.features.daily.mode import PERSON, UNFINISHED, Daily, score
from bot.features.daily.values import Entry, History, Result
from bot.records.managing import Who
from bot.tables import endings
from bot.tables.errors import Refused, StoreError
from bot.tables.table import Table
from db.connection import Statement

PLACES = 10

EXPORTS = {
    "daily_deals": (
        f"SELECT day, nullif(score, {UNFINISHED}) AS won_by FROM daily_tries WHERE user_id = ?"
    ),
    "daily_tables": "SELECT day, guild_id, name FROM daily_entries WHERE user_id = ?",
}
ERASURES = [
    "DELETE FROM daily_tries WHERE user_id = ? AND day < (SELECT max(day) - 1 FROM daily_tries)",
    # The others keep their places, and the mark keeps the person from a second try that day.
    "UPDATE daily_tries SET user_id = NULL WHERE user_id = ?",
    "DELETE FROM daily_entries WHERE user_id = ?",
]
_SWEEP = (
    "DELETE FROM daily_deals WHERE day < ?",
    "DELETE FROM daily_replies WHERE day < ?",
    "UPDATE daily_tries SET mark = NULL WHERE mark IS NOT NULL AND day < ?",
    "DELETE FROM daily_tries WHERE user_id IS NULL AND day < ? - 1",
    "DELETE FROM daily_entries WHERE day < ? - 1",
)


class Tries:
    def __init__(self, core: Core) -> None:
        self._core, self._database = core, core.database
        self._scores: defaultdict[int, dict[str, int]] = defaultdict(dict)
        """Of today and yesterday, by table. They are here since a screen cannot wait to read."""
        self._swept: int | None = None

    @property
    def today(self) -> int:
        return days.day_of(self._core.clock.wall())

    async def load(self) -> None:
        sql = "SELECT day, table_id, score FROM daily_tries WHERE day >= ? AND score IS NOT NULL"
        for day, table_id, scored in await self._database.read(sql, self.today - 1):
            self._scores[day][table_id] = scored

    def noting(self, table: Table) -> list[Statement]:
        """A try is spent in the commit that deals it, and scored in the one that ends it."""
        if not isinstance(mode := table.mode, Daily):
            return []
        if table.phase == "playing":
            row = (mode.day, table.id, table.seats[PERSON].user_id, mode.mark)
            return [("INSERT INTO daily_tries VALUES (?, ?, ?, ?, NULL)", row)]
        sql = "UPDATE daily_tries SET score = ? WHERE day = ? AND table_id = ? AND score IS NULL"
        return [(sql, (_score(table), mode.day, table.id))]

    def changed(self, table: Table) -> None:
        if isinstance(table.mode, Daily) and table.phase != "playing":
            self._scores[table.mode.day][table.id] = _score(table)

    def cleared(self, table_id: str) -> None:
        pass

    def result(self, day: int, scored: int, streak: int) -> Result:
        """Of a try that has ended, against the others as they stand now."""
        scores = list(self._scores.get(day, {}).values())
        beaten, level = sum(other < scored for other in scores), scores.count(scored) - 1
        streak = 0 if scored == UNFINISHED else streak
        return Result(day, scored, streak, len(scores) - 1, beaten, level)

    def result_in(self, history: History, day: int) -> Result | None:
        scored = history.scores.get(day)
        return None if scored is None else self.result(day, scored, history.streak(day))

    def was_played(self, day: int) -> bool:
        return day in self._scores

    async def history(self, user_id: int) -> History:
        sql = "SELECT day, score FROM daily_tries WHERE user_id = ?"
        return History(dict(await self._database.read(sql, user_id)))

    async def is_spent(self, day: int, mark: str) -> bool:
        sql = "SELECT 1 FROM daily_tries WHERE mark = ? AND day = ?"
        return bool(await self._database.read(sql, mark, day))

    async def enter(self, day: int, guild_id: int, who: Who) -> None:
        """Put a person's try on a server's table."""
        sql = (
            "REPLACE INTO daily_entries"
            " SELECT day, ?, user_id, ? FROM daily_tries WHERE user_id = ? AND day = ?"
        )
        with contextlib.suppress(StoreError):  # Their next look does it too.
            await self._database.write((sql, (guild_id, who.name, who.id, day)))

    async def table(self, day: int, guild_id: int) -> list[Entry]:
        """The best finished tries. Equal scores share a place."""
        entries: list[Entry] = []
        for user_id, name, scored in await self._database.browse(
            "SELECT user_id, name, score FROM daily_entries JOIN daily_tries USING (day, user_id)"
            " WHERE day = ? AND guild_id = ? AND score > ? ORDER BY score DESC, daily_tries.rowid",
            *(day, guild_id, UNFINISHED),
        ):
            if len(entries) == PLACES:
                break
            if await self._is_listed(user_id, guild_id):
                place = 1 + sum(entry.score > scored for entry in entries)
                entries.append(Entry(place, Who(user_id, name), scored))
        return entries

    async def _is_listed(self, user_id: int, guild_id: int) -> bool:
        reasons = [await why(guild_id, user_id) for why in self._core.unranked]
        return not any(reasons) and not self._core.admission.is_banned(user_id, guild_id)

    async def end_late(self, tables: Iterable[Table]) -> None:
        """Those of them that are tries at an earlier day's deal."""

        def end(table: Table) -> Table:
            return endings.close(table, "overtime") if table.in_use else table

        for table in list(tables):
            if isinstance(table.mode, Daily) and table.mode.day < self.today:
                with contextlib.suppress(Refused):
                    await self._core.registry.change(table.id, end)

    async def sweep(self, today: int) -> None:
        """With a day's secret gone, its marks could no longer be traced to anyone either."""
        if self._swept == today:
            return
        sql = "SELECT 1 FROM daily_tries UNION ALL SELECT 1 FROM daily_deals LIMIT 1"
        if await self._database.read(sql):
            await self._database.write(*[(sql, (today,)) for sql in _SWEEP])
        for day in [day for day in self._scores if day < today - 1]:
            del self._scores[day]
        self._swept = today


def _score(table: Table) -> int:
    return score(table.ending, table.game.spectator_view())
