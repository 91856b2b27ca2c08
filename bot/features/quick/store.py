"""Whom each person will not meet in a quick game."""

from bot.records.managing import Who
from db.connection import Database
from db.paging import paged

EXPORTS = {
    "avoided": "SELECT name, at FROM avoids WHERE user_id = ?",
    "missed_quick_games": "SELECT DISTINCT at FROM strikes WHERE user_id = ?",
}
ERASURES = (
    "DELETE FROM avoids WHERE user_id = ?",
    "UPDATE strikes SET rival_id = NULL WHERE rival_id = ?",
    # Their id stays here and in their own strikes, or being forgotten would be a way round them.
    "UPDATE avoids SET name = '' WHERE other_id = ?",
)


class AvoidStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, user_id: int, other: Who, now: float) -> None:
        row = (user_id, other.id, other.name, now)
        await self._database.write(("INSERT OR REPLACE INTO avoids VALUES (?, ?, ?, ?)", row))

    async def remove(self, user_id: int, other_id: int) -> None:
        sql = "DELETE FROM avoids WHERE user_id = ? AND other_id = ?"
        await self._database.write((sql, (user_id, other_id)))

    async def page(self, user_id: int, page: int) -> list[Who]:
        """Newest first, and one more than a page if there are more."""
        sql = f"SELECT other_id, name FROM avoids WHERE user_id = ? ORDER BY at DESC {paged(page)}"
        return [Who(*row) for row in await self._database.browse(sql, user_id)]

    async def either_way(self, user_id: int) -> set[int]:
        """Those whom they avoid, and those who avoid them."""
        rows = await self._database.read(
            "SELECT other_id FROM avoids WHERE user_id = ?1"
            " UNION SELECT user_id FROM avoids WHERE other_id = ?1",
            user_id,
        )
        return {other for (other,) in rows}
