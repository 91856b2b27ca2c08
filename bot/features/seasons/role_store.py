"""Who has earned a role, and who has been given one."""

from bot.features.seasons.season import Holding, Problem, Title, TitleRole
from bot.records.managing import Act
from db.admin_log import entry
from db.connection import Database

LOG_AGAIN_SECONDS = 7 * 24 * 3600

_FORGOTTEN = "NOT EXISTS (SELECT 1 FROM standings WHERE user_id = role_holders.user_id)"
_LISTED = "JOIN standings USING (user_id) WHERE scope = ?1 AND category = 'people' AND listed"
_EARNED: dict[Title, str] = {
    "champion": (
        f"SELECT user_id FROM champions {_LISTED} AND season_id = ("
        " SELECT id FROM seasons WHERE guild_id = ?1 AND ended_at ORDER BY number DESC LIMIT 1)"
    ),
    "durak": (
        f"SELECT user_id FROM results {_LISTED} AND outcome = 'durak' AND game_id = ("
        " SELECT game_id FROM server_games AS here"
        " WHERE guild_id = ?1 AND category = 'people' AND NOT voided AND EXISTS ("
        "  SELECT 1 FROM results"
        "  WHERE game_id = here.game_id AND outcome = 'durak' AND level IS NULL"
        " ) ORDER BY game_id DESC LIMIT 1)"
    ),
}


class RoleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def servers(self) -> set[int]:
        """Those with a role to give or to take back."""
        sql = "SELECT guild_id FROM title_roles UNION SELECT guild_id FROM role_holders"
        return {guild_id for (guild_id,) in await self._database.read(sql)}

    async def roles(self, guild_id: int) -> dict[Title, TitleRole]:
        sql = "SELECT title, role_id, own FROM title_roles WHERE guild_id = ?"
        return {row[0]: TitleRole(*row[1:]) for row in await self._database.browse(sql, guild_id)}

    async def set_role(self, act: Act, title: Title, role_id: int | None) -> None:
        key = (act.guild_id, title)
        await self._database.write(
            ("REPLACE INTO title_roles VALUES (?, ?, ?, 1)", (*key, role_id))
            if role_id
            else ("DELETE FROM title_roles WHERE guild_id = ? AND title = ?", key),
            entry(act, f"{title}_role", number=role_id),
        )

    async def earned(self, guild_id: int, title: Title) -> list[int]:
        """The user ids of those who have the title now."""
        return [user_id for (user_id,) in await self._database.browse(_EARNED[title], guild_id)]

    async def holdings(self, guild_id: int) -> dict[Holding, bool]:
        """Whether each is known to have been given."""
        sql = "SELECT role_id, user_id, given FROM role_holders WHERE guild_id = ?"
        rows = await self._database.browse(sql, guild_id)
        return {Holding(role_id, user_id): bool(given) for role_id, user_id, given in rows}

    async def servers_of(self, user_id: int) -> list[int]:
        sql = "SELECT guild_id FROM role_holders WHERE user_id = ?"
        return [guild_id for (guild_id,) in await self._database.read(sql, user_id)]

    async def hold(self, guild_id: int, holding: Holding, *, given: bool) -> None:
        sql = "REPLACE INTO role_holders VALUES (?, ?, ?, ?)"
        await self._database.write((sql, (guild_id, *holding, given)))

    async def release(self, guild_id: int, holding: Holding) -> None:
        """This row is the last that is kept of someone who has been forgotten."""
        forgotten = holding in await self.forgotten(guild_id)
        sql = "DELETE FROM role_holders WHERE guild_id = ? AND role_id = ? AND user_id = ?"
        await self._database.write((sql, (guild_id, *holding)))
        if forgotten:
            await self._database.scrub()

    async def forgotten(self, guild_id: int) -> list[Holding]:
        sql = f"SELECT role_id, user_id FROM role_holders WHERE guild_id = ? AND {_FORGOTTEN}"
        return [Holding(*row) for row in await self._database.browse(sql, guild_id)]

    async def log(self, act: Act, problem: Problem) -> None:
        """Not again at every start."""
        action, number = problem.obstacle.name.lower(), problem.number
        sql = "SELECT 1 FROM admin_log WHERE guild_id = ? AND action = ? AND number = ? AND at > ?"
        since = act.at - LOG_AGAIN_SECONDS
        if not await self._database.browse(sql, act.guild_id, action, number, since):
            await self._database.write(entry(act, action, number=number))
