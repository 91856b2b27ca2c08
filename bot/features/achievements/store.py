"""Each person's progress."""

from bot.features.achievements import catalogue, deeds
from bot.features.achievements.catalogue import Progress
from bot.tables.table import Table
from db.connection import Database, Statement

EXPORTS = {"achievements": "SELECT key, progress FROM achievements WHERE user_id = ?"}
ERASURES = ["DELETE FROM achievements WHERE user_id = ?"]
_PUT = "REPLACE INTO achievements VALUES (?, ?, ?)"


class AchievementStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def progress(self, user_id: int) -> Progress:
        return dict(await self._database.browse(EXPORTS["achievements"], user_id))

    async def award(self, table: Table) -> tuple[Table, list[Statement]]:
        """For the commit that records the table's game."""
        if not (done := deeds.of(table)):
            return table, []
        users = [table.seats[seat].user_id for seat in done]
        sql = f"SELECT * FROM achievements WHERE user_id IN ({', '.join('?' * len(users))})"
        rows = await self._database.read(sql, *users)
        statements: list[Statement] = []
        for seat, user_id in zip(done, users, strict=True):
            before = {key: progress for owner, key, progress in rows if owner == user_id}
            changed = catalogue.changes(before, done[seat])
            statements += [(_PUT, (user_id, *change)) for change in changed.items()]
            if new := catalogue.earned(changed):
                table = table.with_seat(seat, awards=tuple(each.key for each in new))
        return table, statements
