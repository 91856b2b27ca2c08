"""The managers' log, and who is taken off a server's boards."""

from bot.features.moderation.values import Action, Entry
from bot.records.managing import Act, Who
from bot.records.queries import PAGE
from db.admin_log import entry
from db.connection import Database
from db.listing import OF_SERVER
from db.paging import paged

EXPORTS = {
    "bars": "SELECT scope, name, until FROM bars WHERE user_id = ?",
    "taken_off_boards": "SELECT guild_id, name FROM unlisted WHERE user_id = ?",
}
ERASURES = (
    "DELETE FROM unlisted WHERE user_id = ?",
    # The id stays, or being forgotten would be a way round it.
    "UPDATE bars SET name = '' WHERE user_id = ?",
)
_SET_LISTED = f"UPDATE standings SET listed = ?3 WHERE user_id = ?2 AND {OF_SERVER}"
_UNLISTED = "unlisted WHERE guild_id = ? AND user_id = ?"


class ModerationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(
        self, act: Act, action: Action, *, number: int | None = None, text: str = ""
    ) -> None:
        await self._database.write(entry(act, action, None, number, text))

    async def log(self, guild_id: int, page: int) -> list[Entry]:
        """Newest first."""
        rows = await self._database.browse(
            "SELECT at, manager_id, manager_name, action, player_id, player_name, number, text"
            f" FROM admin_log WHERE guild_id = ? ORDER BY id DESC {paged(page, PAGE)}",
            guild_id,
        )
        return [
            Entry(at, Who(manager or 0, by), action, Who(player or 0, name), number, text)
            for at, manager, by, action, player, name, number, text in rows
        ]

    async def listed(self, guild_id: int, page: int) -> list[Who]:
        """Those on the all-time board, from the top."""
        rows = await self._database.browse(
            "SELECT user_id, name FROM standings"
            " WHERE scope = ? AND category = 'people' AND period = '' AND listed = 1"
            f" ORDER BY rating DESC, wins DESC, user_id DESC {paged(page)}",
            guild_id,
        )
        return [Who(*row) for row in rows]

    async def unlisted(self, guild_id: int, page: int) -> list[Who]:
        sql = f"SELECT user_id, name FROM unlisted WHERE guild_id = ? ORDER BY name {paged(page)}"
        return [Who(*row) for row in await self._database.browse(sql, guild_id)]

    async def is_unlisted(self, guild_id: int, user_id: int) -> bool:
        return bool(await self._database.browse(f"SELECT 1 FROM {_UNLISTED}", guild_id, user_id))

    async def unlist(self, act: Act, user_id: int) -> Who | None:
        """None if they were not on the boards."""
        database, key = self._database, (act.guild_id, user_id)
        async with database.scoring:
            sql = "SELECT name FROM standings WHERE scope = ? AND user_id = ? AND listed"
            if not (rows := await database.read(f"{sql} AND category = 'people'", *key)):
                return None
            player = Who(user_id, rows[0][0])
            await database.write(
                ("INSERT INTO unlisted VALUES (?, ?, ?)", (*key, player.name)),
                (_SET_LISTED, (*key, False)),
                entry(act, "unlist", player),
            )
        return player

    async def relist(self, act: Act, user_id: int) -> Who | None:
        """None if they had not been taken off."""
        database, key = self._database, (act.guild_id, user_id)
        async with database.scoring:
            if not (rows := await database.read(f"SELECT name FROM {_UNLISTED}", *key)):
                return None
            player = Who(user_id, rows[0][0])
            await database.write(
                (f"DELETE FROM {_UNLISTED}", key),
                (_SET_LISTED, (*key, True)),
                entry(act, "relist", player),
            )
        return player
