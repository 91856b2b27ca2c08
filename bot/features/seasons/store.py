"""Each server's seasons. Whatever starts or ends one holds `database.scoring`."""

from bot.features.seasons.season import Season, month_end
from bot.records.managing import Act, Who
from db import scopes
from db.admin_log import entry
from db.connection import Database, Statement
from db.servers import ServerStore

MOST_CHAMPIONS = 6
SWEPT_AT_ONCE = 50
EXPORTS = {
    "seasons": (
        "SELECT scope, guild_id AS server, number, EXISTS (SELECT 1 FROM champions"
        " WHERE season_id = id AND user_id = ?1) AS champion"
        " FROM standings JOIN seasons USING (scope) WHERE user_id = ?1"
    ),
    "roles_held": "SELECT guild_id, role_id FROM role_holders WHERE user_id = ?",
}
ERASURES = ("UPDATE champions SET user_id = NULL WHERE user_id = ?",)
"""Not `role_holders`: a row there goes only once its role has been taken back."""

_RANKED = "FROM standings WHERE scope = ?1 AND category = 'people' AND period = ''"
_START = (
    "INSERT INTO seasons (scope, guild_id, number, started_at, ends_at, channel_id, language)"
    " VALUES (?, ?, ?, ?, ?, ?, ?)"
)
_SET_END = "UPDATE seasons SET ends_at = ? WHERE id = ?"


class SeasonStore:
    def __init__(self, database: Database) -> None:
        self._database, self._servers = database, ServerStore(database)

    async def newest(self, guild_id: int, count: int = 1, up_to: int = 0) -> list[Season]:
        """Newest first, from the season numbered `up_to` if that is given."""
        where = "WHERE guild_id = ?1 AND (number <= ?2 OR NOT ?2) ORDER BY number DESC LIMIT ?3"
        return await self._select(where, guild_id, up_to, count)

    async def get(self, guild_id: int, number: int = 0) -> Season | None:
        """With no number, the newest."""
        found = await self.newest(guild_id, 1, number)
        return found[0] if found and number in (0, found[0].number) else None

    async def ended(self, scope: int) -> Season | None:
        return next(iter(await self._select("WHERE scope = ? AND ended_at", scope)), None)

    async def has_games(self, season: Season) -> bool:
        return bool(await self._database.read(f"SELECT 1 {_RANKED} LIMIT 1", season.scope))

    async def champions(self, season: Season) -> list[Who]:
        """Several if they tied. One who is forgotten, or off the boards, has no name."""
        rows = await self._database.browse(
            "SELECT standings.user_id, name FROM champions LEFT JOIN standings"
            " ON standings.user_id = champions.user_id AND scope = ?"
            " AND category = 'people' AND listed"
            " WHERE season_id = ? ORDER BY champions.rowid",
            season.scope,
            season.id,
        )
        return [Who(user_id or 0, name or "") for user_id, name in rows]

    async def winners(self, scope: int) -> list[int]:
        season = await self.ended(scope)
        return [who.id for who in await self.champions(season)] if season else []

    async def scope_under_way(self, guild_id: int, now: float) -> int | None:
        season = await self._under_way(guild_id, now)
        return season.scope if season else None

    async def moving_end(self, act: Act, zone: str) -> list[Statement]:
        """A monthly season keeps its month, and ends by the new zone's midnight."""
        season = await self._under_way(act.guild_id, act.at)
        if not (season and season.ends_at):
            return []
        middle = season.ends_at - 14 * 24 * 3600  # Then every zone is in the same month.
        return [(_SET_END, (max(month_end(middle, zone), act.at), season.id))]

    async def recrowning(self, scope: int) -> list[Statement]:
        """For a season whose standings change after it has ended."""
        if (season := await self.ended(scope)) is None:
            return []
        sql = "SELECT user_id FROM champions WHERE season_id = ?"
        former = [user_id for (user_id,) in await self._database.read(sql, season.id)]
        if None in former:  # A forgotten champion's points are gone, so nobody can be compared.
            return []
        return [
            ("DELETE FROM champions WHERE season_id = ?", (season.id,)),
            _crowning(season, f"(listed = 1 OR user_id IN ({', '.join(map(str, former))}))"),
        ]

    async def schedule(self, act: Act, monthly: bool, channel_id: int, language: str) -> None:
        """Start a season in that channel, or change how the one under way ends."""
        async with self._database.scoring:
            ends_at = await self._month_end(act.guild_id, act.at) if monthly else None
            if season := await self._under_way(act.guild_id, act.at):
                if monthly == bool(season.ends_at):
                    return
                change: list[Statement] = [(_SET_END, (ends_at, season.id))]
            else:
                last = await self.get(act.guild_id)
                number = last.number + 1 if last else 1
                scope, allocation = await scopes.allocate(self._database, act.guild_id, number)
                row = (scope, act.guild_id, number, act.at, ends_at, channel_id, language)
                change = [allocation, (_START, row)]
            action = "seasons_monthly" if monthly else "seasons_manual"
            await self._database.write(*change, entry(act, action))

    async def move(self, guild_id: int, channel_id: int, language: str) -> None:
        """Announce there from now on, also what could not be announced before."""
        # A try that is waiting becomes due at once; one that was given up stays NULL.
        sql = (
            "UPDATE seasons SET channel_id = ?, language = ?, announce_at = announce_at * 0"
            " WHERE guild_id = ? AND NOT announced"
        )
        async with self._database.scoring:
            await self._database.write((sql, (channel_id, language, guild_id)))

    async def end(self, act: Act, season_id: int, *, go_on: bool) -> bool:
        """False if it is no longer under way."""
        async with self._database.scoring:
            season = await self._under_way(act.guild_id, act.at)
            if season is None or season.id != season_id:
                return False
            statements = await self._ending(season, act.at, act.at, go_on=go_on)
            if await self.has_games(season):
                statements.append(entry(act, "season_ended", number=season.number))
            await self._database.write(*statements, *([] if go_on else [entry(act, "seasons_off")]))
        return True

    async def end_due(self, now: float) -> None:
        for season in await self._select("WHERE ended_at IS NULL AND ends_at <= ?", now):
            async with self._database.scoring:
                await self._under_way(season.guild_id, now)

    async def sweep(self) -> None:
        """Delete the pairs of ended seasons, a few at a time, since moves wait for each commit."""
        sql = "DELETE FROM pairs WHERE user_id = ? AND scope = ?"
        for season in await self._select("WHERE ended_at AND NOT swept"):
            people = f"SELECT user_id, scope {_RANKED} ORDER BY user_id"
            keys = await self._database.browse(people, season.scope)
            for start in range(0, len(keys), SWEPT_AT_ONCE):
                await self._database.write(*[(sql, k) for k in keys[start : start + SWEPT_AT_ONCE]])
            await self.update(season, swept=True)

    async def next_due(self) -> float | None:
        """The next time at which a season ends or is to be announced."""
        (times,) = await self._database.read(
            "SELECT (SELECT min(ends_at) FROM seasons WHERE ended_at IS NULL),"
            " (SELECT min(announce_at) FROM seasons WHERE announce_at IS NOT NULL)"
        )
        return min((time for time in times if time is not None), default=None)

    async def to_announce(self, now: float) -> list[Season]:
        return await self._select("WHERE announce_at <= ? ORDER BY announce_at", now)

    async def update(self, season: Season, **values: float | None) -> None:
        sql = f"UPDATE seasons SET {', '.join(f'{name} = ?' for name in values)} WHERE id = ?"
        await self._database.write((sql, (*values.values(), season.id)))

    async def _select(self, where: str, *parameters: object) -> list[Season]:
        sql = f"SELECT {', '.join(Season._fields)} FROM seasons {where}"
        return [Season(*row) for row in await self._database.read(sql, *parameters)]

    async def _month_end(self, guild_id: int, now: float) -> float:
        return month_end(now, (await self._servers.get(guild_id)).time_zone)

    async def _under_way(self, guild_id: int, now: float) -> Season | None:
        """One that is due is ended first, so that no game after midnight counts in it."""
        season = await self.get(guild_id)
        if season is None or season.ended_at:
            return None
        if season.ends_at and season.ends_at <= now:
            await self._database.write(*await self._ending(season, season.ends_at, now, go_on=True))
            return await self.get(guild_id)
        return season

    async def _ending(
        self, season: Season, at: float, now: float, *, go_on: bool
    ) -> list[Statement]:
        guild_id, number = season.guild_id, season.number
        statements: list[Statement]
        if await self.has_games(season):
            number += 1
            close = "UPDATE seasons SET ended_at = ?, announce_at = ? WHERE id = ?"
            statements = [(close, (at, now, season.id)), _crowning(season)]
        else:  # An empty one is not announced, and takes no number.
            statements = [
                ("DELETE FROM seasons WHERE id = ?", (season.id,)),
                ("UPDATE scopes SET number = NULL WHERE scope = ?", (season.scope,)),
            ]
        if go_on:
            ends_at = season.ends_at and await self._month_end(guild_id, now)
            scope, allocation = await scopes.allocate(self._database, guild_id, number)
            row = (scope, guild_id, number, at, ends_at, season.channel_id, season.language)
            statements += [allocation, (_START, row)]
        return statements


def _crowning(season: Season, among: str = "listed = 1") -> Statement:
    """First place, and whoever ties with it. As with medals, it takes a win."""
    return (
        f"INSERT INTO champions SELECT ?2, user_id {_RANKED} AND {among} AND wins"
        f" AND (rating, wins) = (SELECT rating, wins {_RANKED} AND {among}"
        f" ORDER BY rating DESC, wins DESC LIMIT 1) ORDER BY user_id DESC LIMIT {MOST_CHAMPIONS}",
        (season.scope, season.id),
    )
