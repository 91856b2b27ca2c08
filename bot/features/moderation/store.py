"""The managers' log, and who is taken off a server's boards."""

from bot.features.moderation.values import Entry
from bot.i18n import N_
from bot.records.managing import Act, Who
from bot.records.queries import PAGE
from bot.tables.table import Table
from db.admin_log import entry
from db.connection import Database, Statement
from db.paging import paged
from db.scopes import OF_SERVER

EXPORTS = {
    "bars": "SELECT scope, name, until FROM bans WHERE user_id = ?",
    "taken_off_boards": "SELECT guild_id, name FROM unlisted WHERE user_id = ?",
}
ERASURES = (
    "DELETE FROM unlisted WHERE user_id = ?",
    # The id stays, or being forgotten would be a way round it.
    "UPDATE bans SET name = '' WHERE user_id = ?",
)
TAKEN_OFF = N_("A manager has taken you off this server's leaderboards, and can put you back.")
_SET_LISTED = f"UPDATE standings SET listed = ?3 WHERE user_id = ?2 AND {OF_SERVER}"
_LISTED = "standings WHERE scope = ? AND user_id = ? AND category = 'people' AND listed"
_UNLISTED = "unlisted WHERE guild_id = ?1 AND user_id = ?2"


def keeping_unlisted(table: Table) -> list[Statement]:
    """A result lists its players anew, and may give them standings that they did not have."""
    sql = f"{_SET_LISTED} AND EXISTS (SELECT 1 FROM {_UNLISTED})"
    return [(sql, (table.mode.guild_id, seat.user_id, False)) for seat in table.seats]


class ModerationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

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

    async def on_and_off_boards(self, guild_id: int, page: int) -> tuple[list[Who], list[Who]]:
        """Those on the all-time board, from the top, and those taken off."""
        on = await self._database.browse(
            "SELECT user_id, name FROM standings"
            " WHERE scope = ? AND category = 'people' AND period = '' AND listed = 1"
            f" ORDER BY rating DESC, wins DESC, user_id DESC {paged(page)}",
            guild_id,
        )
        sql = f"SELECT user_id, name FROM unlisted WHERE guild_id = ? ORDER BY name {paged(page)}"
        off = await self._database.browse(sql, guild_id)
        return [Who(*row) for row in on], [Who(*row) for row in off]

    async def why_unranked(self, guild_id: int, user_id: int) -> str | None:
        off = await self._database.browse(f"SELECT 1 FROM {_UNLISTED}", guild_id, user_id)
        return TAKEN_OFF if off else None

    async def set_listed(self, act: Act, user_id: int, listed: bool) -> Who | None:
        """None if that changes nothing."""
        key, source = (act.guild_id, user_id), _UNLISTED if listed else _LISTED
        async with self._database.scoring:
            if not (rows := await self._database.read(f"SELECT name FROM {source}", *key)):
                return None
            player = Who(user_id, rows[0][0])
            await self._database.write(
                (f"DELETE FROM {_UNLISTED}", key)
                if listed
                else ("INSERT INTO unlisted VALUES (?, ?, ?)", (*key, player.name)),
                (_SET_LISTED, (*key, listed)),
                entry(act, "relist" if listed else "unlist", player),
            )
        return player
