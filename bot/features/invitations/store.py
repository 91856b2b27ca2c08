"""Challenges and calls to a role, for as long as they limit the next."""

from collections.abc import Sequence

from bot.features.invitations.limits import DAY, Challenge
from db.connection import Database
from db.personal_data import at_tables

EXPORTS = {
    "challenges": "SELECT at, declined FROM challenges WHERE ?1 IN (sender_id, player_id)",
    "challenges_off": "SELECT user_id FROM challenges_off WHERE user_id = ?",
    "invited_to_tables": at_tables("invited"),
}
ERASURES = (
    "DELETE FROM challenges WHERE player_id = ?",
    "UPDATE challenges SET sender_id = NULL WHERE sender_id = ?",
    "DELETE FROM challenges_off WHERE user_id = ?",
)


class MentionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def challenges(self, sender_id: int, player_id: int, since: float) -> list[Challenge]:
        """Those that the one has sent, and those that the other has had, oldest first."""
        rows = await self._database.read(
            "SELECT sender_id, player_id, at, declined FROM challenges"
            " WHERE (sender_id = ? OR player_id = ?) AND at > ? ORDER BY at",
            sender_id,
            player_id,
            since,
        )
        return [Challenge(*row) for row in rows]

    async def challenged(self, sender_id: int, player_id: int, now: float) -> None:
        await self._database.write(
            ("DELETE FROM challenges WHERE at < ?", (now - DAY,)),
            ("INSERT INTO challenges VALUES (?, ?, ?, 0)", (sender_id, player_id, now)),
        )

    async def declined(self, player_id: int, sender_id: int) -> None:
        sql = "UPDATE challenges SET declined = 1 WHERE player_id = ? AND sender_id = ?"
        await self._database.write((sql, (player_id, sender_id)))

    async def settled(self, player_id: int, others: Sequence[int]) -> None:
        """They have sat down with these people, whose challenges no longer count."""
        sql = "DELETE FROM challenges WHERE player_id = ? AND sender_id = ?"
        await self._database.write(*[(sql, (player_id, other)) for other in others])

    async def takes_challenges(self, user_id: int) -> bool:
        sql = "SELECT 1 FROM challenges_off WHERE user_id = ?"
        return not await self._database.read(sql, user_id)

    async def set_takes_challenges(self, user_id: int, takes: bool) -> None:
        on = "DELETE FROM challenges_off WHERE user_id = ?"
        off = "INSERT OR IGNORE INTO challenges_off VALUES (?)"
        await self._database.write((on if takes else off, (user_id,)))

    async def last_call(self, guild_id: int) -> float:
        rows = await self._database.read("SELECT at FROM role_calls WHERE guild_id = ?", guild_id)
        return float(rows[0][0]) if rows else 0.0

    async def called(self, guild_id: int, at: float) -> None:
        sql = "INSERT OR REPLACE INTO role_calls VALUES (?, ?)"
        await self._database.write((sql, (guild_id, at)))
